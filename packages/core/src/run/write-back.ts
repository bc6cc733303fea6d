// Puts a gate's rewrite back into a framework's own value. The result is read again, and counts only if it says
// just what the gate asked for, so a shape that we don't know leads to a stop and never to a leak.
import { replaceIn } from "../adapter/replace.ts";
import { refill, type Subject } from "../engine/subject.ts";
import type { Content } from "../payload/payload.ts";
import { fingerprintOf } from "./fingerprint.ts";

/** A framework's own form of something. A rewrite puts a changed copy in `value`. */
export interface Source<Read> {
  value: unknown;
  read(value: unknown): Read;
}

const ARGUMENT_FIELDS = ["input", "args", "arguments"];
/** These spell a model's text out again, in pieces or parsed, where no rewrite could follow. */
const RESPELLINGS = /^(?:logprobs(?:_?[rR]esult)?|parsed|output_parsed|parsed_arguments|__raw_response)$/;

/** A copy of a value in which each key of `changes` has made way for its entry. */
export function withChanges<T>(root: T, changes: ReadonlyMap<unknown, unknown>): T {
  return replaceIn(root, (value, { isName, isData }) =>
    !isName && (isData || typeof value !== "number") && changes.has(value) ? changes.get(value) : value,
  );
}

export function withoutRespellings<T>(root: T): T {
  return replaceIn(root, (value, { key, isData }) => (!isData && RESPELLINGS.test(key) ? undefined : value));
}

export function parsed(json: unknown): unknown {
  try {
    return typeof json === "string" ? JSON.parse(json) : json;
  } catch {
    return json;
  }
}

/** A copy of a message in which a call has other arguments, in every form in which the message repeats it. */
export function withArguments<T>(root: T, tool: string, before: unknown, after: unknown): T {
  const wanted = fingerprintOf(parsed(before));
  return replaceIn(root, (value, { isData }) => {
    const holder = Object(value);
    // An older ChatAnthropic keeps streamed arguments in a block of their own, which has no name.
    const isCall = (holder.toolName ?? holder.name) === tool || holder.type === "input_json_delta";
    if (isData || !isCall) return value;
    const field = ARGUMENT_FIELDS.find(
      (key) => key in holder && fingerprintOf(parsed(holder[key])) === wanted,
    );
    if (!field) return value;
    const isJson = typeof holder[field] === "string" && typeof after !== "string";
    // LangChain's error for an invalid call quotes its arguments, whole and in part.
    const error = typeof holder.error === "string" && { error: "The arguments are not valid." };
    return { ...holder, ...error, [field]: isJson ? JSON.stringify(after) : after };
  });
}

/**
 * The arguments to try in place of those that the model wrote, the simplest first. A rule rewrites them as a schema has
 * parsed them, and parsing that again may change it, as a transform does.
 */
export function argumentsToTry(
  call: { arguments: unknown; spellings?: readonly string[] },
  rewritten: unknown,
): unknown[] {
  const texts = [...differences(call.arguments, rewritten, Number.POSITIVE_INFINITY)].filter(
    (pair): pair is [string, string] => pair.every((each) => typeof each === "string"),
  );
  const edit = (value: unknown) =>
    typeof value === "string"
      ? texts.reduce((text, [before, after]) => text.replaceAll(before, () => after), value)
      : value;
  const written = parsed(call.spellings?.[0]);
  return Object(written) === written ? [rewritten, replaceIn(written, edit, true)] : [rewritten];
}

/** Whether a message has these arguments anywhere, as data or as JSON text. */
export function holdsArguments(root: unknown, args: unknown): boolean {
  const wanted = fingerprintOf(parsed(args));
  let isFound = false;
  replaceIn(root, (value, { key }) => {
    const mayBe = ARGUMENT_FIELDS.includes(key) || (typeof value === "string" && value.startsWith("{"));
    isFound ||= mayBe && fingerprintOf(parsed(value)) === wanted;
    return value;
  });
  return isFound;
}

/** Each part of `before` that differs, with what takes its place, down to this depth. */
function differences(
  before: unknown,
  after: unknown,
  depth: number,
  found = new Map(),
): Map<unknown, unknown> {
  if (Object.is(before, after)) return found;
  found.set(before, after);
  if (depth > 0 && Object(before) === before && Object(after) === after) {
    const others = Object.values(after as object);
    Object.values(before as object).forEach((part, index) => {
      differences(part, others[index], depth - 1, found);
    });
  }
  return found;
}

/** The ways to write a value, the narrowest first. A reader may have copied what it gives, so that only its parts are found. */
export function* writings(root: unknown, { value, parts }: Content, rewritten: unknown): Iterable<unknown> {
  const isOverride = parts && !Array.isArray(rewritten);
  const after = isOverride
    ? (value as string[]).map((_, index) => (index === 0 ? rewritten : ""))
    : rewritten;
  if (Object.is(root, value)) yield after;
  for (const depth of [0, Number.POSITIVE_INFINITY])
    yield withChanges(root, differences(value, after, depth));
}

const says = ({ value, parts }: Content, wanted: unknown) =>
  fingerprintOf(parts && !Array.isArray(wanted) ? (value as string[]).join("") : value) ===
  fingerprintOf(wanted);

/** Lets a gate rewrite these subjects. They are what `contentsOf` reads in the source's value. */
export function makeWritable(
  subjects: readonly Subject[],
  source: Pick<Source<unknown>, "value">,
  contentsOf: (value: unknown) => readonly Content[],
  ways = writings,
): void {
  subjects.forEach((subject, index) => {
    subject.detach = (copy) => {
      const copies = subjects.map((each) => (each === subject ? copy : { ...each }));
      makeWritable(copies, { value: source.value }, contentsOf, ways);
    };
    subject.write = (rewritten) => {
      for (const candidate of ways(source.value, subject, rewritten)) {
        const contents = contentsOf(candidate);
        if (contents.length !== subjects.length || !says(contents[index] as Content, rewritten)) continue;
        source.value = candidate;
        return subjects.every((each, at) => refill(each, contents[at] as Content));
      }
      return false;
    };
  });
}
