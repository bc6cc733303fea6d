import * as z from "zod";
import type { RuleTypeDefinition } from "../check.ts";

const NOT_JSON = "Output is not valid JSON";

export const jsonValid: RuleTypeDefinition = {
  config: z.object({}),
  compile: () => ({
    requires: true,
    judge({ text }) {
      try {
        JSON.parse(text);
        return { passed: true };
      } catch {
        return { passed: false, message: NOT_JSON, summary: NOT_JSON };
      }
    },
  }),
};
