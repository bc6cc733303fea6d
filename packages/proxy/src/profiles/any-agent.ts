import { type Outcome, type Profile, usageOf } from "../profile.ts";
import { readMessage } from "../read-messages.ts";
import { fieldsOf, isObject, isPlain, isStream, isThenable } from "../values.ts";

const ANSWER_KEYS = ["finalOutput", "output", "structuredResponse", "object", "text", "content"];
const MESSAGE_KEYS = [
  "messages",
  "history",
  "steps",
  "reasoning",
  "allMessages",
  "newMessages",
  "all_messages",
  "new_messages",
];

export const isAnswerKey = (key: string) =>
  /^(?:get_?)?(?:final_?)?(?:output|object|text|content|structuredResponse)$/i.test(key);

const isReady = (value: unknown) =>
  value != null && typeof value !== "function" && !isThenable(value) && !isStream(value);

/** The answer that a result holds now, under one of the usual names. */
export function answerIn(result: unknown): unknown {
  const fields = fieldsOf(result);
  for (const key of ANSWER_KEYS) {
    const value = fields[key];
    // In OpenAI's replies, `object` names the kind of reply.
    if (isReady(value) && (key !== "object" || isObject(value))) return value;
  }
  const last = Array.isArray(fields.messages) ? fields.messages.at(-1) : undefined;
  return (
    last &&
    readMessage(last)
      .texts.map(({ text }) => text)
      .join("")
  );
}

export function outcomeOf(result: unknown, answer = answerIn(result)): Outcome {
  if (!isObject(result))
    return { answer: result ?? "", shows: undefined, usage: [usageOf(undefined, undefined)] };
  if (
    answer === undefined &&
    !isPlain(result) &&
    !Array.isArray(result) &&
    !("toJSON" in result) &&
    Object.keys(result).length === 0
  ) {
    throw new TypeError(
      "withGuardrails can't find the answer in this result; say where it is with methods: { name: { output } }",
    );
  }
  const read = (value: unknown) => (typeof value === "function" ? value.call(result) : value);
  const messages = MESSAGE_KEYS.map((key) => ({ [key]: read(result[key]) }));
  const model = fieldsOf(result.response).modelId ?? result.modelId ?? result.model;
  return {
    answer: answer ?? result,
    shows: answer === undefined ? undefined : [result, messages],
    usage: [usageOf(model, result.totalUsage ?? result.usage)],
  };
}

export const ANY_AGENT: Profile = {
  input: (parameters) => parameters,
  outcome: (result) => outcomeOf(result),
};
