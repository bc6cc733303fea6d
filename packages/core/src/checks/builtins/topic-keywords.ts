// The topic builtins' keyword mode, which looks for each topic's name and needs no model.
import * as z from "zod";
import type { Rule } from "../../model/rule.ts";
import { type RuleTypeDefinition, readConfig, type Verdict } from "../check.ts";
import { topicsSchema } from "../judges/topic.ts";
import { anyOf, compilePhrases, phraseCheck } from "../phrases.ts";

export const configSchema = z.object({ topics: topicsSchema });

const namesOf = (rule: Rule) => readConfig(configSchema, rule).topics.map(({ name }) => name);

function failure(message: string, metadata: Verdict["metadata"]): Verdict {
  return { passed: false, message, summary: message, metadata };
}

export const bannedKeywords: RuleTypeDefinition = {
  config: configSchema,
  compile: (rule) =>
    phraseCheck(compilePhrases(namesOf(rule).map((name) => [name, anyOf([name])])), (found) =>
      found.length > 0
        ? failure(`Banned topic(s): ${found.join(", ")}`, { banned_topics: found })
        : { passed: true },
    ),
};

export const allowedKeywords: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const names = namesOf(rule);
    return {
      requires: true,
      showsEarly: true,
      covers: ["off topic"],
      judge({ flat }) {
        const text = flat.toLowerCase();
        const found = names.filter((name) => text.includes(name.toLowerCase()));
        if (found.length > 0) return { passed: true, metadata: { matched_topics: found } };
        return failure(`Off-topic — allowed topics: ${names.join(", ")}`, { allowed_topics: names.slice() });
      },
    };
  },
};
