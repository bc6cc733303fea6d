import * as z from "zod";
import { CannotCheck } from "../../model/cannot-check.ts";
import { strictObject } from "../../model/strict.ts";
import { pythonFixed } from "../../payload/python-json.ts";
import { type RuleTypeDefinition, readConfig, type Usage } from "../check.ts";

const usd = z.number().nonnegative();

const priceSchema = strictObject({
  input: usd,
  output: usd,
  cached_input: usd.optional(),
  cache_write: usd.optional(),
});

export const configSchema = z.object({
  max_usd: usd,
  prices: z.record(
    z.string(),
    priceSchema,
    "expected each model's { input, output }, in dollars for a million tokens",
  ),
});

/** Providers answer a request for `gpt-4o` as `gpt-4o-2024-08-06`. */
const RELEASE_DATE = /-\d{4}-?\d{2}-?\d{2}$/;

/** In millionths of a dollar. NaN if the provider gave no count. */
function inputCost(usage: Usage, price: z.output<typeof priceSchema>): number {
  const all = Number(usage.inputTokens);
  const [read, written] = [usage.cachedInputTokens ?? 0, usage.cacheWriteTokens ?? 0];
  const fresh = all - read - written;
  // Counts that don't add up earn no discount.
  if (![fresh, read, written].every((count) => count >= 0)) return all * price.input;
  return (
    fresh * price.input +
    read * (price.cached_input ?? price.input) +
    written * (price.cache_write ?? price.input)
  );
}

export const costLimit: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const { max_usd: limit, prices } = readConfig(configSchema, rule);
    const byModel = new Map(Object.entries(prices));
    const millionths = (usage: Usage) => {
      const { model = "", outputTokens } = usage;
      const price = byModel.get(model) ?? byModel.get(model.replace(RELEASE_DATE, ""));
      if (!price) throw new CannotCheck(`the model ${JSON.stringify(model)} has no price; add it to prices`);
      const cost = inputCost(usage, price) + Number(outputTokens) * price.output;
      if (cost >= 0) return cost;
      if (Object.values(price).every((rate) => !rate)) return 0;
      throw new CannotCheck("the provider reported no token usage, so the run's cost is unknown");
    };
    return {
      reads: "usage",
      judge(_, { facts }) {
        if (!facts) throw new CannotCheck("only an adapter reports usage, so this run's cost is unknown");
        const spent = facts.usage.reduce((sum, usage) => sum + millionths(usage), 0) / 1e6;
        const metadata = { max_usd: limit, spent_usd: spent };
        if (spent <= limit) return { passed: true, metadata };
        const message = `Cost limit exceeded: $${pythonFixed(spent, 4)} spent, limit is $${pythonFixed(limit, 4)}`;
        return { passed: false, message, summary: message, metadata };
      },
    };
  },
};
