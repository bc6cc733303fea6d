/** A way to write text that hides a value from a plain search, and how to undo it. */
export interface Spelling {
  /** A quick test: false means that `unit` matches nothing. */
  mayOccur(text: string): boolean;
  /** Matches one respelled unit. Global. */
  unit: RegExp;
  read(unit: string): string;
  /** How many trailing characters may be the first part of a unit. */
  unfinished(text: string): number;
}

const SHORT_ESCAPES: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

export const jsonEscapes: Spelling = {
  mayOccur: (text) => text.includes("\\"),
  unit: /\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])/g,
  read(unit) {
    const letter = unit.charAt(1);
    if (letter === "u") return String.fromCharCode(Number.parseInt(unit.slice(2), 16));
    return SHORT_ESCAPES[letter] ?? letter;
  },
  unfinished(text) {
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

const folded = new Map<string, string>();
// biome-ignore lint/suspicious/noControlCharactersInRegex: everything but NUL in ASCII stands for itself
const NOT_PLAIN = /[^\x01-\x7f]/;

/** Folds one code point at a time, so that a stream folds the same way wherever it is cut. */
export const lookalikes: Spelling = {
  mayOccur: (text) => NOT_PLAIN.test(text),
  unit: /(?![ \-0-9A-Z])[\0\p{Changes_When_NFKC_Casefolded}\p{Cf}\p{Me}\p{Pd}\p{Zs}\p{Nd}\u2212\u2043]|[\u0332-\u0338]/gu,
  read(unit) {
    let form = folded.get(unit);
    if (form === undefined) {
      form = fold(unit);
      folded.set(unit, form);
    }
    return form;
  },
  unfinished: (text) => ((text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800 ? 1 : 0),
};

export function respell(text: string, spelling: Spelling): string {
  return spelling.mayOccur(text) ? text.replace(spelling.unit, spelling.read) : text;
}

/**
 * Maps offsets in `respell(source)` back to `source`. An offset inside a unit moves outwards, to the
 * unit's `side`. Offsets must be asked for in rising order.
 */
export function sourceOffsets(source: string, spelling: Spelling, side: "start" | "end") {
  const units = source.matchAll(spelling.unit);
  let unit = units.next().value;
  let shift = 0;
  return (offset: number): number => {
    for (; unit; unit = units.next().value) {
      const start = unit.index - shift;
      const length = spelling.read(unit[0]).length;
      if (side === "end" && offset <= start) break;
      if (offset < start + length) {
        if (offset < start) break;
        return side === "start" ? unit.index : unit.index + unit[0].length;
      }
      shift += unit[0].length - length;
    }
    return offset + shift;
  };
}
