import * as z from "zod";
import { CannotCheck } from "../model/cannot-check.ts";
import { pythonList } from "../payload/python-json.ts";
import { type RuleTypeDefinition, readConfig } from "./check.ts";
import { oneOrMany } from "./config.ts";
import { anyOf, compilePhrases, phraseCheck } from "./phrases.ts";

export const configSchema = z.object({
  categories: z.record(
    z.string(),
    oneOrMany(z.string().min(1), "expected a list of keywords, none of them empty"),
    "expected each category's name with its keywords",
  ),
  blocked: oneOrMany(z.string(), "expected a list of categories").nullish(),
});

export const classifier: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const config = readConfig(configSchema, rule);
    const categories = Object.entries(config.categories).filter(([, keywords]) => keywords.length > 0);
    const names = new Set(categories.map(([name]) => name));
    const forbidden = new Set(config.blocked?.length ? config.blocked : Object.keys(config.categories));
    if (forbidden.size === 0) throw new CannotCheck("config.categories is empty, so it can check nothing");
    const missing = [...forbidden].find((name) => !names.has(name));
    if (missing !== undefined) {
      throw new CannotCheck(`the category ${JSON.stringify(missing)} has no keywords in config.categories`);
    }
    const phrases = compilePhrases(categories.map(([name, keywords]) => [name, anyOf(keywords)]));
    const report = (detected: readonly string[]) => {
      const blocked = detected.filter((name) => forbidden.has(name));
      const message =
        detected.length > 0
          ? `Detected categories: ${pythonList(detected)}. Blocked: ${pythonList(blocked)}`
          : "No categories detected";
      return { passed: blocked.length === 0, message, summary: message, metadata: { detected, blocked } };
    };
    return phraseCheck(
      phrases,
      report,
      phrases.filter(([name]) => forbidden.has(name)),
    );
  },
};
