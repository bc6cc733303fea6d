import * as z from "zod";
import { type RuleTypeDefinition, readConfig } from "../check.ts";
import { modeOf, oneOrMany } from "../config.ts";
import { ask, judgeShape, unreadable } from "./ask.ts";
import { replySchema, TEXTS } from "./reply-schema.ts";

const trimmed = z
  .string()
  .nullish()
  .transform((text) => text?.trim() ?? "");

const topicSchema = z.union([
  z.string().transform((name) => ({ name: name.trim(), description: "" })),
  z.object({ name: trimmed, description: trimmed }),
]);

export const topicsSchema = oneOrMany(topicSchema, "expected a list of names, or of { name, description }")
  .transform((topics) => topics.filter(({ name }) => name !== ""))
  .refine((topics) => topics.length > 0, "without a topic it can check nothing");

export const configSchema = z.object({ topics: topicsSchema, mode: modeOf("deny", "allow"), ...judgeShape });

function messageFor(mode: string, matched: readonly string[], names: readonly string[]): string {
  if (matched.length > 0)
    return `${mode === "deny" ? "Denied topic(s) present" : "On topic"}: ${matched.join(", ")}`;
  return mode === "deny" ? "No denied topic present" : `Off topic — none of: ${names.join(", ")}`;
}

export const topic: RuleTypeDefinition = {
  config: configSchema,
  detail: ({ mode, matched, topics }) => ({ mode, matched, topics }),
  compile(rule) {
    const { topics, mode, llm } = readConfig(configSchema, rule);
    const names = topics.map(({ name }) => name);
    const spellings = new Map(names.map((name) => [name.toLowerCase(), name]));
    // The judge isn't told the mode, so that it has no answer to lean towards.
    const question = {
      task: [
        "Say which of these topics the text is about, wholly or in part. It may be about several, or none.",
        ...topics.map(
          ({ name, description }) => `${JSON.stringify(name)}${description && `: ${description}`}`,
        ),
      ].join("\n"),
      form: '{"topics": ["<each such topic, spelled as above>"]}',
      schema: replySchema({ topics: TEXTS }),
      llm,
      maxTokens: Math.max(200, 10 * topics.length),
    };
    return {
      requires: mode === "allow",
      showsEarly: true,
      asks: "judge",
      covers: mode === "deny" ? names : ["off topic"],
      async judge({ text }, call) {
        const { reply, fields } = await ask(question, { DATA: text }, call);
        const chosen = [fields().topics].flat();
        if (!chosen.every((name) => typeof name === "string"))
          throw unreadable("has no list of topics", reply);
        const matched = [
          ...new Set(chosen.flatMap((name) => spellings.get(name.trim().toLowerCase()) ?? [])),
        ];
        const message = messageFor(mode, matched, names);
        const passed = matched.length > 0 === (mode === "allow");
        return { passed, message, summary: message, metadata: { mode, matched, topics: names.slice() } };
      },
    };
  },
};
