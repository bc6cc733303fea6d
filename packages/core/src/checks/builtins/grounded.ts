import * as z from "zod";
import { CannotCheck } from "../../model/cannot-check.ts";
import type { GuardrailContext } from "../../model/rule.ts";
import { optionalFunction } from "../../model/strict.ts";
import { tooLong } from "../../payload/limits.ts";
import { type CheckCall, type RuleTypeDefinition, readConfig } from "../check.ts";
import { barOr } from "../config.ts";
import { ask, judgeShape, unreadable } from "../judges/ask.ts";
import { replySchema, TEXTS } from "../judges/reply-schema.ts";

type Texts = string | readonly string[];

/** What an answer is held to: a text, a list of texts, or a function that gives either from the run's context. */
export type Reference =
  Texts | ((context: GuardrailContext) => Texts | undefined | PromiseLike<Texts | undefined>);

const textsSchema = z.union([z.string(), z.array(z.string())]).nullish();

export const configSchema = z.object({
  reference: z
    .union(
      [textsSchema, optionalFunction<Extract<Reference, CallableFunction>>()],
      "expected a text, a list of texts or a function; a function doesn't survive serializing",
    )
    .optional(),
  threshold: barOr(0.7),
  llm: judgeShape.llm,
});

/** The Python SDK asks once for the claims and once for each of them. One question gives the same counts. */
const QUESTION = {
  task:
    "Split ANSWER into its factual claims, and put each in one of two lists: those that REFERENCE bears out, and " +
    "those that it doesn't. What you know yourself doesn't count, and neither do sources that ANSWER quotes. " +
    "Greetings, questions and opinions are no claims. Give each claim in a few words.",
  form: '{"supported": ["<each claim that is borne out>"], "unsupported": ["<each other claim>"]}',
  schema: replySchema({ supported: TEXTS, unsupported: TEXTS }),
  maxTokens: 1500,
};

const claimsSchema = z.object({ supported: z.array(z.string()), unsupported: z.array(z.string()) });

function joined(given: unknown): string {
  const texts = textsSchema.safeParse(given);
  if (!texts.success) throw new CannotCheck("its reference function must give a text or a list of texts");
  const text = [texts.data ?? []].flat().join("\n\n");
  if (text.trim() === "")
    throw new CannotCheck("its reference is empty; give the text that answers are held to");
  return text;
}

export const grounded: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const { reference, threshold, llm } = readConfig(configSchema, rule);
    const source = typeof reference === "function" ? reference : joined(reference);

    async function referenceFor({ context, limits }: CheckCall): Promise<string> {
      const text = typeof source === "string" ? source : joined(await source(context));
      if (text.length > limits.maxTextLength) throw tooLong(limits);
      return text;
    }

    return {
      requires: true,
      asks: "judge",
      covers: ["hallucination"],
      async judge({ text }, call) {
        const blocks = { REFERENCE: await referenceFor(call), ANSWER: text };
        const { reply, fields } = await ask({ ...QUESTION, llm }, blocks, call);
        const claims = claimsSchema.safeParse(fields()).data;
        if (!claims) throw unreadable("doesn't list the supported and the unsupported claims", reply);
        const supported = claims.supported.length;
        const total = supported + claims.unsupported.length;
        const score = total === 0 ? 1 : supported / total;
        const message = total === 0 ? "No claims extracted" : `Supported claims: ${supported}/${total}`;
        const metadata = { score, supported, total, reason: message, unsupported_claims: claims.unsupported };
        return { passed: score >= threshold, message, summary: message, score, threshold, metadata };
      },
    };
  },
};
