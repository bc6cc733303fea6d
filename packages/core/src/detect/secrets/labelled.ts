import { type Detector, matchesAt } from "../detector.ts";
import { AT_SIGN } from "../pii/email.ts";
import { LONG_WORD } from "./long-word.ts";

/** What docs and templates write where a secret goes. */
const PLACEHOLDER =
  /^[<{[(%]\W?[A-Za-z_ .:-]{3}|^\$[{(]|^\$[A-Z_\d]+$|^\W+$|x{6}|\*{3}|\.{3}|your|placeholder|change.?me|replace|redacted|insert|^pk_(?:live|test)_|^https?:/i;
const NAMES_ITSELF = /pass|secret|token|key|example|here/i;
const LONG_ENGLISH = /^[A-Za-z][a-z]{8,16}(?:tions?|ities|ity|ments?|ness|ly|ing|al|ism|ive)$/;
/** No word is this long, and no name has a digit but as `layer2` and `sha256` do. */
const NOT_WORDS =
  /[^\w.$:/>?=-]|(?<![a-z])[a-z]{15}|(?<![A-Z])[A-Z]{15}|(?<!\d)(?=\d)(?!(?<=[A-Za-z]{2}|[_.]v?)\d(?:[_.]|$)|(?<=[Ss]ha|SHA|[Bb]ase|BASE|utf|UTF|int|float|[Aa]uth)\d{1,3}(?!\d))/;

/** Random letters change case every few characters. */
function isChoppy(value: string): boolean {
  let rises = 0;
  for (let index = 1; index < value.length; index++) {
    const code = value.charCodeAt(index);
    if (code >= 65 && code <= 90 && value.charCodeAt(index - 1) >= 97) rises++;
  }
  return rises > 2 && rises * 6 > value.length;
}

/** Whether a value reads as words, as a name or a path does, and a random string doesn't. */
function isWords(value: string): boolean {
  return NOT_WORDS.test(value) ? LONG_ENGLISH.test(value) : !isChoppy(value);
}

function isCode(value: string): boolean {
  if (/^(?:process|import\.meta)\.env\./.test(value)) return true;
  // A call, an index, or a member that TypeScript is told is there.
  const callee = /^([A-Za-z_$][\w.$:>?-]{2,})(?:[([{<]|(?<=\..*)!$)/.exec(value)?.[1];
  return callee !== undefined && isWords(callee);
}

const LABEL =
  "(?:api|access|secret|private|auth|account|subscription)[_ -]?key|secret|(?:access[_-]?)?token|pass(?:wo?r?d|phrase)";
const QUOTE = "[\"'`]";
const ASSIGNS = String.raw`(${QUOTE}\]?|\*{0,2})[ \t]{0,8}(?::=|=>|[:=])(?:\*\*)?\s{0,16}`;
const UNQUOTED = String.raw`[!#-&(-[\]-_a-~]`;
/** The next field of a query or a connection string, or the rest of a Markdown link. */
const NEXT_FIELD = String.raw`[&;]\w{1,24}=|\)\]\(`;
const BARE = `(?:(?!${NEXT_FIELD})${UNQUOTED})`;
/** `a=b=c` is a chain of assignments or of fields, each of which is read in its turn. */
const NOT_FIELDS = "(?![A-Za-z_.]{0,15}[:=]{1,2}[A-Za-z_.]{1,15}[:=])";
const QUOTED = String.raw`(?:(?!\2)[!-~])`;
/** What is read of a value to decide. Its rest is only masked. */
const SAMPLE = 64;
const CLOSER = String.raw`[.,;:)\]}>*]`;
const CLOSERS = new RegExp(`${CLOSER}{1,8}$`);

const BARE_VALUE = new RegExp(`${UNQUOTED}*?(?=${NEXT_FIELD}|${CLOSER}{0,8}(?!${UNQUOTED}))`, "y");
/** It ends at its quote, which in JSON text may be escaped. */
const QUOTED_VALUE = /(?<=(.))[!-~]*?(?=(?<!\\)\1|\\\1[\s,}\]]|(?![!-~]))/y;

/** A long value after a label such as `api_key =`. */
export const genericSecret: Detector = {
  clue: LONG_WORD,
  lead: 48,
  pattern: new RegExp(
    `(?:${LABEL})${ASSIGNS}(?:(${QUOTE})(${QUOTED}{16,${SAMPLE}})|${NOT_FIELDS}(${BARE}{16,${SAMPLE}}))`,
    "gi",
  ),
  read([whole, afterLabel = "", quote, quoted, bare = ""], at, text) {
    const sample = quoted ?? bare.replace(CLOSERS, "");
    if (sample.length < 16 || PLACEHOLDER.test(sample) || (!quote && isCode(sample))) return undefined;
    if (isWords(sample)) {
      // A passphrase is words too, but no name of a variable has hyphens.
      const isPassphrase =
        /^pass/i.test(whole) && !NAMES_ITSELF.test(sample) && (quote || /^[a-z]+-/i.test(sample));
      if (!isPassphrase) return undefined;
    }
    const valueStart = at + whole.length - (quoted ?? bare).length;
    const value = quote ? QUOTED_VALUE : BARE_VALUE;
    matchesAt(value, text, valueStart);
    const end = value.lastIndex;
    // A label in quotes is a key, as in JSON, which a mask must leave whole.
    if (/^["'`]/.test(afterLabel)) return { kind: "generic_secret", start: valueStart, end };
    return { kind: "generic_secret", start: at, end: quote && text[end] === quote ? end + 1 : end };
  },
  envelope: String.raw`(?i:${LABEL})[\]"'*${"`"}]*[ \t]*[:=][=>*]*\s*[!-~]*`,
  canonical: (found) => found.replace(new RegExp(`^(?:${LABEL})${ASSIGNS}${QUOTE}?|${QUOTE}$`, "gi"), ""),
};

/** RFC 6750, and RFC 7617 where the header is named, since "basic" is a common word. */
export const bearerToken: Detector = {
  clue: LONG_WORD,
  lead: 48,
  pattern: /(?:\bbearer|authorization["']?: ?["']?(?:basic|token)) {1,4}([\w.~+/-]{16,64})/gi,
  read([whole, sample = ""], at, text) {
    if (PLACEHOLDER.test(sample) || isWords(sample)) return undefined;
    const start = at + whole.length - sample.length;
    matchesAt(TOKEN_REST, text, start);
    return { kind: "bearer_token", start, end: TOKEN_REST.lastIndex };
  },
  envelope: String.raw`[\w.~+/-]+`,
};

const TOKEN_REST = /[\w.~+/-]*[\w~+/-]=*|/y;
const SAMPLE_PASSWORD =
  /^(?:(?:my|db|user|the|test)?[_-]?(?:pass(?:wo?r?d)?|pwd|pw|secret|token)|x+|\$\w+|%s|\{\w*\})$/i;

/** RFC 3986, section 3.2.1. People leave `@` and `#` unescaped in a password, so it runs to the last `@`. */
export const urlPassword: Detector = {
  clue: AT_SIGN,
  pattern: /@(?=[\w[])(?![^\s/@]{0,64}@)(?<=[a-z\d]:\/\/[^\s/:?#]{0,64}:([^\s/"]{1,256})@)/gi,
  read([, password = ""], at) {
    const isPort = /^\d{2,5}[?#,;]/.test(password);
    if (isPort || SAMPLE_PASSWORD.test(password) || PLACEHOLDER.test(password)) return undefined;
    return { kind: "url_password", start: at - password.length, end: at };
  },
  envelope: String.raw`://[^\s/:?#]*:[^\s/]*`,
};
