import * as z from "zod";
import { RepeatFinder, SHORTEST_SOURCE } from "../../detect/repeats/finder.ts";
import { CannotCheck } from "../../model/cannot-check.ts";
import { type RuleTypeDefinition, type RunFacts, readConfig, type Surroundings } from "../check.ts";
import { spanCheck } from "../span-check.ts";

export const configSchema = z.object({ text: z.string("expected the system text as a string").nullish() });

const MESSAGE = "The text repeats a long run of the system text";

/** Indexing a text costs more than scanning a reply, so a run keeps its finder, and hands it on to a run like it. */
function runFinders(): (surroundings: Surroundings) => RepeatFinder {
  const byRun = new WeakMap<RunFacts, { count: number; finder: RepeatFinder }>();
  let latest: RepeatFinder | undefined;
  return ({ facts }) => {
    if (!facts?.systemTexts) {
      throw new CannotCheck("the system text can't be seen from here; give it to the rule as `text`");
    }
    const { systemTexts } = facts;
    const kept = byRun.get(facts);
    if (kept?.count === systemTexts.size) return kept.finder;
    const text = [...systemTexts].join("\n");
    if (latest?.source !== text) latest = new RepeatFinder(text);
    byRun.set(facts, { count: systemTexts.size, finder: latest });
    return latest;
  };
}

export const systemPromptLeak: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const { text } = readConfig(configSchema, rule);
    if (text == null) return { ...spanCheck(runFinders(), MESSAGE), reads: "systemTexts" };
    const finder = new RepeatFinder(text);
    if (finder.isTooShort) {
      throw new CannotCheck(
        `config.text has fewer than ${SHORTEST_SOURCE} letters and digits, too few to tell a leak from a shared ` +
          "phrase; give the whole system text, or use a regex rule for a short value",
      );
    }
    return spanCheck(() => finder, MESSAGE);
  },
};
