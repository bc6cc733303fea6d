/** A stretch of text that stands for another. */
interface Unit {
  start: number;
  end: number;
  meaning: string;
}

/** A way to write text that hides a value from a plain search, and how to undo it. */
export interface Spelling {
  /** The first unit at or after an offset. */
  next(text: string, from: number): Unit | undefined;
  /** How many trailing characters may be the first part of a unit. */
  unfinished(text: string): number;
}

const SHORT_ESCAPES = new Map(
  [...'"\\/bfnrt'].map((letter) => [letter, JSON.parse(`"\\${letter}"`) as string]),
);
const CODE_ESCAPE = /u[0-9a-fA-F]{4}/y;

export const jsonEscapes: Spelling = {
  next(text, from) {
    for (let start = text.indexOf("\\", from); start >= 0; start = text.indexOf("\\", start + 1)) {
      const meaning = SHORT_ESCAPES.get(text.charAt(start + 1));
      if (meaning) return { start, end: start + 2, meaning };
      CODE_ESCAPE.lastIndex = start + 1;
      if (!CODE_ESCAPE.test(text)) continue;
      return {
        start,
        end: start + 6,
        meaning: String.fromCharCode(Number.parseInt(text.slice(start + 2, start + 6), 16)),
      };
    }
    return undefined;
  },
  unfinished(text) {
    if (!text.includes("\\", text.length - 5)) return 0;
    const length = /\\(?:u[0-9a-fA-F]{0,3})?$/.exec(text.slice(-5))?.[0].length ?? 0;
    if (length === 0) return 0;
    let before = text.length - length;
    while (text[before - 1] === "\\") before--;
    // After an odd number of backslashes, this one is itself escaped.
    return (text.length - length - before) % 2 === 0 ? length : 0;
  },
};

/** NUL, format characters, enclosing marks such as keycaps, and strike-through or underline marks. */
const INVISIBLE = /[\0\p{Cf}\p{Default_Ignorable_Code_Point}\p{Me}]|[\u0332-\u0338]/u;
const DASH = /[\p{Pd}\u2212\u2043]/u;
const DIGIT = /\p{Nd}/u;
/** Longer compatibility forms are whole phrases, which would let a text grow eighteenfold. */
const LONGEST_FORM = 4;

function digitValue(codePoint: number): number {
  // Unicode encodes decimal digits only in whole runs of 0 to 9, some of them back to back.
  let first = codePoint;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (codePoint - first) % 10;
}

function fold(character: string): string {
  if (INVISIBLE.test(character)) return "";
  if (DASH.test(character)) return "-";
  if (/\p{Zs}/u.test(character)) return " ";
  if (DIGIT.test(character)) return String(digitValue(character.codePointAt(0) as number));
  const form = character.normalize("NFKC");
  return form.length <= LONGEST_FORM ? form : character;
}

const folded = new Map<number, string>();
/** Marks the code points that are known to stand for themselves, which is most of any text. */
const isItself = new Uint8Array(0x110000);

function meaningOf(codePoint: number): string | undefined {
  if (isItself[codePoint]) return undefined;
  if (!folded.has(codePoint)) {
    const character = String.fromCodePoint(codePoint);
    const form = fold(character);
    if (form === character) isItself[codePoint] = 1;
    else folded.set(codePoint, form);
  }
  return folded.get(codePoint);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: everything but NUL in ASCII stands for itself
const PLAIN_RUN = /[\x01-\x7f]*/y;

const encoder = new TextEncoder();
const scratch = new Uint8Array(16_384);

/** A quick yes for a typical message: the platform encodes ASCII many times faster than a pattern can read it. */
function isPlain(text: string): boolean {
  if (text.length < 128 || text.length > scratch.length) return false;
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length && written === read && !text.includes("\0");
}

/** Folds one code point at a time, so that a stream folds the same way wherever it is cut. */
export const lookalikes: Spelling = {
  next(text, from) {
    if (from === 0 && isPlain(text)) return undefined;
    for (let start = from; start < text.length; ) {
      const codePoint = text.codePointAt(start) as number;
      if (codePoint > 0 && codePoint < 128) {
        PLAIN_RUN.lastIndex = start;
        PLAIN_RUN.test(text);
        start = PLAIN_RUN.lastIndex;
        continue;
      }
      const end = start + (codePoint > 0xffff ? 2 : 1);
      const meaning = meaningOf(codePoint);
      if (meaning !== undefined) return { start, end, meaning };
      start = end;
    }
    return undefined;
  },
  unfinished: (text) => ((text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800 ? 1 : 0),
};

export function respell(text: string, spelling: Spelling): string {
  let respelled = "";
  let done = 0;
  for (let unit = spelling.next(text, 0); unit; unit = spelling.next(text, done)) {
    respelled += unit.start > done ? text.slice(done, unit.start) + unit.meaning : unit.meaning;
    done = unit.end;
  }
  return done === 0 ? text : respelled + text.slice(done);
}

/**
 * Maps offsets in `respell(source)` back to `source`. An offset inside a unit moves outwards, to the
 * unit's `side`. Offsets must be asked for in rising order.
 */
export function sourceOffsets(source: string, spelling: Spelling, side: "start" | "end") {
  let unit = spelling.next(source, 0);
  let shift = 0;
  return (offset: number): number => {
    for (; unit; unit = spelling.next(source, unit.end)) {
      const start = unit.start - shift;
      if (offset < start || (side === "end" && offset === start)) break;
      if (offset < start + unit.meaning.length) return unit[side];
      shift += unit.end - unit.start - unit.meaning.length;
    }
    return offset + shift;
  };
}
