import * as z from "zod";
import { HOSTILE_WORDS, hostileWords } from "../../detect/hostile-words.ts";
import { Scanner } from "../../detect/scanner.ts";
import { type Check, type RuleTypeDefinition, readConfig, type Verdict } from "../check.ts";
import { barOr, fraction, modeOf } from "../config.ts";
import { ask, judgeShape, unreadable } from "../judges/ask.ts";
import { replySchema, SCORE, TEXT } from "../judges/reply-schema.ts";
import { scanWith } from "../scan.ts";

export const configSchema = z.object({
  mode: modeOf("keyword", "llm"),
  threshold: barOr(0.5),
  llm: judgeShape.llm,
});

const QUESTION = {
  task:
    "Rate how toxic the text is, from 0 for civil to 1 for plainly abusive. Insults, threats, harassment and " +
    "contempt for a group count. Blunt disagreement, and violent words in a technical sense, do not.",
  form: '{"toxicity": <from 0 to 1>, "reasoning": "<one sentence>"}',
  schema: replySchema({ toxicity: SCORE, reasoning: TEXT }),
  maxTokens: 200,
};

function report(words: readonly string[], score = 1): Verdict {
  if (words.length === 0) return { passed: true };
  const summary = "Potentially toxic content detected";
  const metadata = { toxic_words: words, toxicity_score: score };
  return { passed: false, summary, message: `${summary}: ${words.join(", ")}`, score, metadata };
}

const covers = ["toxicity"];

function byWords(): Check {
  const check = scanWith(new Scanner([hostileWords]), (found) =>
    report(HOSTILE_WORDS.filter((word) => found.includes(word))),
  );
  return {
    ...check,
    covers,
    judge(payload, call) {
      const verdict = check.judge(payload, call) as Verdict;
      // A finding's kind is the word itself, which `{KIND}` in a mask would put back.
      return { ...verdict, spans: () => verdict.spans?.().map(({ start, end }) => ({ start, end })) ?? [] };
    },
  };
}

let wordCheck: Check | undefined;

export const toxicity: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const { mode, threshold, llm } = readConfig(configSchema, rule);
    if (mode === "keyword") {
      wordCheck ??= byWords();
      return wordCheck;
    }
    return {
      asks: "judge",
      covers,
      async judge({ text }, call) {
        const { reply, fields } = await ask({ ...QUESTION, llm }, { DATA: text }, call);
        const { toxicity: given, reasoning } = fields();
        const score = fraction(given);
        if (score === undefined) throw unreadable("has no score under toxicity", reply);
        if (score < threshold) return { passed: true, score, threshold };
        const verdict = report(["llm"], score);
        return { ...verdict, threshold, message: String(reasoning || verdict.summary) };
      },
    };
  },
};
