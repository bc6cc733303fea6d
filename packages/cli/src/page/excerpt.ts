type Range = readonly [start: number, end: number];

/** A stretch of a text, or the mark of one that was left out, with the number of matches in it. */
export type Piece = { text: string; isMatch: boolean } | { cut: number; matches: number };

const MOST_CHARACTERS = 4000;
const AROUND_A_MATCH = 200;

/** The whole text. Matches may overlap, and come in any order. */
export function piecesOf(text: string, matches: readonly Range[] = []) {
  let from = 0;
  const pieces = matches
    .toSorted(([a], [b]) => a - b)
    .flatMap(([start, end]) => {
      const before = text.slice(from, Math.max(from, start));
      const match = text.slice(Math.max(from, start), Math.max(from, end));
      from = Math.max(from, start, end);
      return [
        { text: before, isMatch: false },
        { text: match, isMatch: true },
      ];
    });
  return [...pieces, { text: text.slice(from), isMatch: false }].filter((piece) => piece.text !== "");
}

/** Keeps so many characters at each end, and splits no surrogate pair. */
function shortened(
  { text, isMatch }: { text: string; isMatch: boolean },
  head: number,
  tail: number,
): Piece[] {
  // A copy, since a slice would keep all of its text alive.
  const part = (from: number, to?: number) => ({ text: structuredClone(text.slice(from, to)), isMatch });
  if (text.length <= head + tail) return [part(0)];
  const whole = (at: number) => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at);
  const [from, to] = [whole(head), whole(text.length - tail)];
  return [part(0, from), { cut: to - from, matches: 0 }, part(to)];
}

/** A short text whole. Of a long one, its matches with what stands around them, or else its two ends. */
export function excerptOf(text: string, matches?: readonly Range[]): Piece[] {
  const pieces = piecesOf(text, matches);
  if (text.length <= MOST_CHARACTERS) return pieces;
  const kept: Piece[] = [];
  const atEachEnd = pieces.length === 1 ? MOST_CHARACTERS / 2 : AROUND_A_MATCH;
  let [read, shown] = [0, 0];
  for (const [index, piece] of pieces.entries()) {
    if (shown >= MOST_CHARACTERS) {
      const matches = pieces.slice(index).filter(({ isMatch }) => isMatch).length;
      return [...kept, { cut: text.length - read, matches }];
    }
    kept.push(...shortened(piece, atEachEnd, atEachEnd));
    read += piece.text.length;
    shown += Math.min(piece.text.length, 2 * atEachEnd);
  }
  return kept;
}

/** An excerpt of a rewritten text, which takes in the first change. */
export function excerptOfRewrite(after: string, before = ""): Piece[] {
  if (after.length <= MOST_CHARACTERS) return piecesOf(after);
  let same = 0;
  while (same < after.length && after.codePointAt(same) === before.codePointAt(same)) same++;
  const [unchanged, changed] = [after.slice(0, same), after.slice(same)];
  return [
    ...shortened({ text: unchanged, isMatch: false }, AROUND_A_MATCH, AROUND_A_MATCH),
    ...shortened({ text: changed, isMatch: false }, MOST_CHARACTERS / 2, AROUND_A_MATCH),
  ];
}
