import * as z from "zod";
import { advice } from "../../model/advice.ts";
import { CannotCheck } from "../../model/cannot-check.ts";
import { tooLong } from "../../payload/limits.ts";
import { Payload } from "../../payload/payload.ts";
import { PythonFloat, pythonFixed } from "../../payload/python-json.ts";
import { type CheckCall, type RuleTypeDefinition, readConfig } from "../check.ts";
import { barOr, fraction, modeOf } from "../config.ts";
import { parseJson } from "../pattern-search.ts";
import { ask, judgeShape, unreadable } from "./ask.ts";
import { replySchema, SCORE, TEXTS } from "./reply-schema.ts";

const keyOr = (fallback: string) =>
  z
    .string()
    .nullish()
    .transform((key) => key || fallback);

export const configSchema = z.object({
  threshold: barOr(0.7),
  context_key: keyOr("context"),
  answer_key: keyOr("answer"),
  evidence: modeOf("context", "tool_results"),
  ...judgeShape,
});

type Config = z.output<typeof configSchema>;

const QUESTION = {
  task:
    "Find the factual claims in ANSWER, and look for each in CONTEXT. What you know yourself doesn't count, and " +
    "neither do sources that ANSWER quotes. The score is the share of the claims that CONTEXT bears out, or 1 if " +
    "there are none.",
  form: '{"score": <from 0 to 1>, "unsupported": ["<each claim that is not borne out, up to five>"]}',
  schema: replySchema({ score: SCORE, unsupported: TEXTS }),
  maxTokens: 400,
};

const own = (holder: unknown, key: string) =>
  Object.hasOwn(Object(holder), key) ? Object(holder)[key] : undefined;

/** It never comes from the payload, which could then vouch for itself. */
function evidenceFor({ evidence, context_key: key }: Config, { context, facts, limits }: CheckCall): string {
  const chunks =
    evidence === "context"
      ? [own(context, key) ?? []].flat().flatMap((value) => (value == null ? [] : { value }))
      : (facts?.toolResults ?? []);
  const texts = chunks.map((content) => new Payload(content, limits).text);
  const text = (evidence === "context" ? texts : [...new Set(texts)]).join("\n\n");
  if (text.length > limits.maxTextLength) throw tooLong(limits);
  if (text.trim() !== "") return text;
  throw new CannotCheck(
    evidence === "context"
      ? `it has no evidence; ${advice.toGiveEvidence(key)}`
      : "it has no evidence: no guarded tool or retriever of this run has returned anything",
  );
}

function answerIn(payload: Payload, key: string): string {
  const value = own(typeof payload.value === "string" ? parseJson(payload.value) : payload.value, key);
  const answer = value == null || value === "" ? payload.text : payload.with(value).text;
  if (answer === "")
    throw new CannotCheck("the answer is empty, so there is nothing to hold to the evidence");
  return answer;
}

export const groundedness: RuleTypeDefinition = {
  config: configSchema,
  detail: ({ score, threshold, unsupported_claims: claims }) => ({
    score: new PythonFloat(score as number),
    threshold: new PythonFloat(threshold as number),
    unsupported_claims: (claims as string[]).map((claim) => [...claim].slice(0, 300).join("")),
  }),
  compile(rule) {
    const config = readConfig(configSchema, rule);
    const { threshold, llm } = config;
    return {
      requires: true,
      asks: "judge",
      covers: ["hallucination"],
      reads: config.evidence === "tool_results" ? "toolResults" : undefined,
      async judge(payload, call) {
        const blocks = { CONTEXT: evidenceFor(config, call), ANSWER: answerIn(payload, config.answer_key) };
        const { reply, fields } = await ask({ ...QUESTION, llm }, blocks, call);
        const { score: given, unsupported } = fields();
        const score = fraction(given);
        if (score === undefined) throw unreadable("has no score", reply);
        const claims = [unsupported || []]
          .flat()
          .slice(0, 5)
          .map((claim) => (typeof claim === "string" ? claim : JSON.stringify(claim)));
        const passed = score >= threshold;
        const summary = `Groundedness ${pythonFixed(score, 2)} ${passed ? "meets" : "is below"} the ${pythonFixed(threshold, 2)} threshold`;
        const message = passed ? summary : `${summary}. Unsupported: ${claims.join("; ")}`;
        const metadata = { score: Number(pythonFixed(score, 3)), threshold, unsupported_claims: claims };
        return { passed, message, summary, score, threshold, metadata };
      },
    };
  },
};
