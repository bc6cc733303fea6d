// Writes a JavaScript RegExp in the dialect of `regex` rules, where the same letters often mean something else.
import { CannotCheck } from "../model/cannot-check.ts";

const LINE_ENDS = String.raw`\n\r\u2028\u2029`;

/** What goes between brackets for the classes that differ from the dialect's ASCII ones. */
const MEMBERS: Record<string, string> = {
  s: String.raw`\t-\r \xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff`,
  S: String.raw`\x00-\x08\x0e-\x1f!-\x9f\xa1-\u167f\u1681-\u1fff\u200b-\u2027\u202a-\u202e\u2030-\u205e\u2060-\u2fff\u3001-\ufefe\uff00-\U0010ffff`,
};

/** `\W` where case is ignored. It leaves out the long s and the Kelvin sign, which would bring in "s" and "k". */
const NOT_WORD = String.raw`\x00-/:-@\[-\^\x60{-\u017e\u0180-\u2129\u212b-\U0010ffff`;

const ESCAPE = String.raw`\\(?:u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u[\da-fA-F]{4}|[upP]\{[^}]*\}|k<[^>]*>|c[A-Za-z]|.)`;
const IN_CLASS = new RegExp(String.raw`-?\\[sSW]-?|${ESCAPE}|\[`, "gs");
const OUTSIDE = new RegExp(
  String.raw`\[(?:\\.|[^\]\\])*\]|${ESCAPE}|\{\d+(?:,\d*)?\}|\(\?[i-]*[ms]|[.^$\{]`,
  "gs",
);

const refusal = (what: string, fix: string) =>
  new CannotCheck(`config.pattern is a RegExp with ${what}; ${fix}`);

const membersOf = (letter: string, { ignoreCase }: RegExp) =>
  letter === "W" && ignoreCase ? NOT_WORD : MEMBERS[letter];

function character(codePoint: number): string {
  if (codePoint >= 0xd800 && codePoint <= 0xdfff)
    throw refusal("half of a surrogate pair", "write the whole character as \\u{...}, with the flag u");
  return `\\U${codePoint.toString(16).padStart(8, "0")}`;
}

function escapeOf(written: string, { unicode }: RegExp): string {
  const [letter, rest] = [written.charAt(1), written.slice(2)];
  if (/^[upP]\{/.test(written.slice(1))) {
    if (!unicode) throw refusal(`\\${letter}{...} but no flag u`, "add the flag");
    return letter === "u" ? character(Number.parseInt(rest.slice(1), 16)) : written;
  }
  if (letter === "u" && rest) return character(String(JSON.parse(`"${written}"`)).codePointAt(0) as number);
  if (letter === "k" && rest) return `(?P=${rest.slice(1, -1)})`;
  if (letter === "c" && rest) return character(rest.charCodeAt(0) % 32);
  if (/[A-Za-z]/.test(letter) && !"bBdDwWfnrtvx".includes(letter))
    throw refusal(`the escape \\${letter}, which is only a letter in JavaScript`, "remove the backslash");
  return written;
}

function classOf(written: string, regExp: RegExp): string {
  if (written === "[^]") return "(?s:.)";
  if (written === "[]") return "(?!)";
  const opening = written.startsWith("[^") ? "[^" : "[";
  const listed = written.slice(opening.length);
  const members = listed.replace(IN_CLASS, (piece) => {
    const [, before, letter, after] = /^(-?)\\([sSW])(-?)$/.exec(piece) ?? [];
    if (!letter) return piece === "[" ? "\\[" : escapeOf(piece, regExp);
    // A hyphen beside a class is a hyphen, and must not start a range with one of the class's members.
    return `${before && "\\-"}${membersOf(letter, regExp) ?? "\\W"}${after && "\\-"}`;
  });
  // Without the flag u, a range such as `\u0080-\uffff` matches an emoji by its halves.
  const hasHalves = !regExp.unicode && new RegExp(written).test("\ud83d") === (opening === "[");
  return `${opening}${hasHalves ? "\\U00010000-\\U0010ffff" : ""}${members}`;
}

function pieceOf(written: string, regExp: RegExp): string {
  if (written.startsWith("[")) return classOf(written, regExp);
  if (written.startsWith("(")) throw refusal("a group that sets m or s", "set the flag on the whole RegExp");
  if (written.startsWith("\\")) {
    const members = membersOf(written.slice(1), regExp);
    return members ? `[${members}]` : escapeOf(written, regExp);
  }
  const meanings: Record<string, string> = {
    ".": regExp.dotAll ? "(?s:.)" : `[^${LINE_ENDS}]`,
    "^": regExp.multiline ? `(?<![^${LINE_ENDS}])` : "^",
    $: regExp.multiline ? `(?![^${LINE_ENDS}])` : "\\Z",
    "{": "\\{",
  };
  return meanings[written] ?? written;
}

/** A pattern that matches what the RegExp does. Throws if there is none. `g` and `d` have no say in what matches. */
export function patternOf(regExp: RegExp): string {
  const [flag] = /[^dgimsu]/.exec(regExp.flags) ?? [];
  if (flag) throw refusal(`the flag ${flag}`, "the flags that a rule can honour are d, g, i, m, s and u");
  if (regExp.source === "(?:)") return "";
  const source = regExp.source.replace(OUTSIDE, (written) => pieceOf(written, regExp));
  return `(?a${regExp.ignoreCase ? "i" : ""})${source}`;
}

/** For JSON. A RegExp that is refused becomes a value that no config accepts, so its rule stays errored. */
export function writeRegExp(regExp: RegExp): unknown {
  try {
    return patternOf(regExp);
  } catch {
    return { regexp: String(regExp) };
  }
}
