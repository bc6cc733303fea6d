import * as z from "zod";
import { CannotCheck } from "../../model/cannot-check.ts";
import { type RuleTypeDefinition, readConfig, type Verdict } from "../check.ts";
import { callFailure } from "../judges/ask.ts";
import { choiceShape, parentOf, resultSchema, verdictOn } from "./moderation-verdict.ts";

/** `moderations.create` of an OpenAI client. */
export type Moderate = (
  body: { model: string; input: string },
  options: { signal: AbortSignal },
) => PromiseLike<unknown>;

export const configSchema = z.object({
  model: z.string().trim().min(1).default("omni-moderation-latest"),
  client: z
    .custom<Moderate>(
      (client) => typeof client === "function",
      "expected an OpenAI client, which doesn't survive serializing",
    )
    .optional(),
  ...choiceShape,
});

const replySchema = z.object({ results: z.array(resultSchema).min(1) });

const CATEGORIES = ["harassment", "hate", "illicit", "self-harm", "sexual", "violence"];

function fromEnvironment(): Moderate {
  const { OPENAI_API_KEY: key, OPENAI_BASE_URL: base } = globalThis.process?.env ?? {};
  if (!key?.trim()) throw new CannotCheck("it needs a key; set OPENAI_API_KEY, or give it a client");
  return async (body, { signal }) => {
    const response = await fetch(`${(base || "https://api.openai.com/v1").replace(/\/$/, "")}/moderations`, {
      method: "POST",
      headers: { authorization: `Bearer ${key.trim()}`, "content-type": "application/json" },
      body: JSON.stringify(body),
      redirect: "manual",
      signal,
    });
    if (response.ok) return response.json();
    throw Object.assign(new Error((await response.text()).slice(0, 200)), { status: response.status });
  };
}

export const moderation: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const { model, client, ...choice } = readConfig(configSchema, rule);
    return {
      asks: "moderation",
      covers: choice.categories?.flatMap((name) => [name, parentOf(name)]) ?? CATEGORIES,
      async judge({ text }, { hide, signal }) {
        const [input = text] = hide ? await hide([text]) : [];
        const reply = await Promise.resolve(
          (client ?? fromEnvironment())({ model, input }, { signal }),
        ).catch((error) => Promise.reject(callFailure("the moderation call", error)));
        const results = replySchema.safeParse(reply).data?.results;
        if (!results) throw new CannotCheck("the moderation reply holds no result");
        const verdicts = results.map((result) => verdictOn(result, choice));
        return verdicts.find(({ passed }) => !passed) ?? (verdicts[0] as Verdict);
      },
    };
  },
};
