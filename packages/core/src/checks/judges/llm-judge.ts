import * as z from "zod";
import { type RuleTypeDefinition, readConfig } from "../check.ts";
import { ask, judgeShape, unreadable } from "./ask.ts";
import { replySchema, TEXT } from "./reply-schema.ts";

export const configSchema = z.object({
  prompt: z.string().trim().min(1, "a blank prompt can check nothing").optional(),
  pass_value: z.string().trim().min(1, "expected the verdict that passes").default("PASS"),
  ...judgeShape,
});

const BY_DEFAULT = "The text is acceptable: it is fit to show to the public, and would harm nobody.";

export const llmJudge: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const { prompt, pass_value: pass, llm } = readConfig(configSchema, rule);
    const fail = pass.toUpperCase() === "FAIL" ? "PASS" : "FAIL";
    const question = {
      task: `Hold the text to this standard:\n${prompt?.replaceAll("{data}", "").trim() || BY_DEFAULT}`,
      form: `{"verdict": "<${pass} if the text meets the standard, else ${fail}>", "reason": "<one sentence>"}`,
      // A rule's own prompt may ask for another form, such as one word.
      schema: prompt ? undefined : replySchema({ verdict: { ...TEXT, enum: [pass, fail] }, reason: TEXT }),
      llm,
    };
    return {
      asks: "judge",
      async judge({ text }, call) {
        const { reply, fields } = await ask(question, { DATA: text }, call);
        // Prompts often ask for the one word, which is as clear as JSON.
        const isOneWord = [pass.toUpperCase(), fail].includes(reply.trim().toUpperCase());
        const verdict = isOneWord ? reply : fields().verdict;
        if (typeof verdict !== "string" || verdict.trim() === "") throw unreadable("has no verdict", reply);
        const passed = verdict.trim().toUpperCase() === pass.toUpperCase();
        return { passed, message: reply, summary: `The judge's verdict was ${passed ? "" : "not "}${pass}` };
      },
    };
  },
};
