import { allowedDomains as domainsCheck } from "../checks/builtins/allowed-domains.ts";
import { allowedLinks as linksCheck } from "../checks/builtins/allowed-links.ts";
import { costLimit as costCheck } from "../checks/builtins/cost-limit.ts";
import { grounded as groundedCheck, type Reference } from "../checks/builtins/grounded.ts";
import { jsonValid as jsonCheck } from "../checks/builtins/json-valid.ts";
import { type Moderate, moderation } from "../checks/builtins/moderation.ts";
import { promptInjection } from "../checks/builtins/prompt-injection.ts";
import { systemPromptLeak } from "../checks/builtins/system-prompt-leak.ts";
import { toxicity } from "../checks/builtins/toxicity.ts";
import type { RuleTypeDefinition } from "../checks/check.ts";
import type { AnyValues, Configs, Llm } from "../checks/config-types.ts";
import { topic } from "../checks/judges/topic.ts";
import { pii } from "../checks/pii.ts";
import { register } from "../checks/rule-types.ts";
import type { Allow } from "../checks/scan.ts";
import { secrets } from "../checks/secrets.ts";
import type { Entity } from "../detect/pii/entities.ts";
import type { Rule } from "../model/rule.ts";
import { unknownKeys } from "../model/strict.ts";
import type { RuleOptions } from "./checked-options.ts";
import { guardrail, readRule, ruleOptionKeys } from "./guardrail.ts";

/** What every builtin takes beside its own parameters. */
export interface BuiltinOptions<Name extends keyof Configs = keyof Configs>
  extends Partial<Omit<Rule, "type" | "config" | "fn" | "find" | "origin">> {
  /** More settings, spelled as in a policy file: `mask_token`. */
  readonly config?: AnyValues<Configs[Name]>;
}

export type Judged = { llm?: AnyValues<Llm> };
type Topic = string | { name: string; description?: string };
/** Names, `{ name, description }` pairs, or each name with its description. */
export type Topics = readonly Topic[] | Readonly<Record<string, string>>;
type TopicOptions = BuiltinOptions<"topic"> &
  Judged & {
    topics: Topics;
    /** `keyword` looks for the names themselves, and needs no judge. */
    mode?: "llm" | "keyword";
  };

const snakeCase = (key: string) => key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

const isRecord = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A price list as a policy file spells it. What is no price list is left for the rule to report. */
function writtenPrices(prices: unknown): unknown {
  if (!isRecord(prices)) return prices;
  const written = (price: object) =>
    Object.fromEntries(Object.entries(price).map(([rate, usd]) => [snakeCase(rate), usd]));
  return Object.fromEntries(
    Object.entries(prices).map(([model, price]) => [model, isRecord(price) ? written(price) : price]),
  );
}

/** Builds a rule whose parameters, named in `parameters`, go into its config. Without a type, it runs as `code`. */
export function builtin(
  definition: RuleTypeDefinition,
  base: RuleOptions,
  parameters: readonly string[],
  options: BuiltinOptions,
): Rule {
  register(base.type ?? base.name, definition);
  const known = [...parameters, ...ruleOptionKeys.filter((key) => !["type", "fn", "find"].includes(key))];
  if (!isRecord(options))
    throw new TypeError(
      `Rule "${base.name}": expected an object of options; the keys are ${known.join(", ")}`,
    );
  const unknown = Object.keys(options).filter((key) => !known.includes(key));
  if (unknown.length > 0) throw new TypeError(`Rule "${base.name}": ${unknownKeys(unknown, known)}`);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const own = given
    .filter(([key]) => parameters.includes(key))
    .map(([key, value]) => [snakeCase(key), value]);
  return readRule({
    ...base,
    ...Object.fromEntries(given.filter(([key]) => !parameters.includes(key))),
    config: { ...(!base.type && { builtin: base.name }), ...options.config, ...Object.fromEntries(own) },
  });
}

/**
 * Finds personal data: by default emails, phones, SSNs and cards, at the output gate. Addresses, dates of birth
 * and national ids are found on request, and names never. An unknown entity makes the rule errored.
 *
 * @example
 * noPii({ entities: ["email", "iban"], allow: (context) => context.email as string });
 */
export function noPii(
  options: BuiltinOptions<"pii"> & { entities?: readonly Entity[]; backend?: "regex"; allow?: Allow } = {},
): Rule {
  return builtin(pii, { name: "no_pii", type: "pii" }, ["entities", "backend", "allow"], options);
}

/**
 * Finds credentials: issuers' keys, private keys, tokens and labelled secrets. At the output gate by default.
 * `except` names kinds to leave alone, and an unknown one makes the rule errored.
 *
 * @example
 * atGates(noSecrets({ except: ["jwt"] }));
 */
export function noSecrets(
  options: BuiltinOptions<"secrets"> & { allow?: Allow; except?: readonly string[] } = {},
): Rule {
  return builtin(secrets, { name: "no_secrets", type: "secrets" }, ["allow", "except"], options);
}

/**
 * Finds the stock phrases of prompt injection, at the input gate by default. Phrases miss most attacks, and
 * a judge (`mode: "llm"`) misses some.
 *
 * @example
 * atGates(noPromptInjection(), "input", "tool_result");
 */
export function noPromptInjection(
  options: BuiltinOptions<"no_prompt_injection"> & Judged & { mode?: "heuristic" | "llm" } = {},
): Rule {
  return builtin(
    promptInjection,
    { name: "no_prompt_injection", position: "input" },
    ["mode", "llm"],
    options,
  );
}

/**
 * Finds a few hostile words, unless they are said in sympathy. That misses most abuse, so see `classify` in
 * `@fourgates/local`. With `mode: "llm"`, it fails what a judge scores at `threshold` (0.5) or more.
 */
export function toxicityCheck(
  options: BuiltinOptions<"toxicity_check"> & Judged & { mode?: "keyword" | "llm"; threshold?: number } = {},
): Rule {
  return builtin(toxicity, { name: "toxicity_check" }, ["mode", "threshold", "llm"], options);
}

/** Requires the final answer to be JSON. */
export function jsonValid(options: BuiltinOptions<"json_valid"> = {}): Rule {
  return builtin(jsonCheck, { name: "json_valid" }, [], options);
}

/**
 * Requires a judge to find at least `threshold` (0.7) of the final answer's claims in `reference`. An answer
 * without claims passes. An empty reference makes the rule errored.
 *
 * @example
 * grounded({ reference: (context) => context.passages as string[] });
 */
export function grounded(
  options: BuiltinOptions<"grounded"> & Judged & { reference: Reference; threshold?: number },
): Rule {
  return builtin(groundedCheck, { name: "grounded" }, ["reference", "threshold", "llm"], options);
}

/**
 * Fails what OpenAI's moderation endpoint flags, or scores at `threshold` or more. Without a `client`, it reads
 * `OPENAI_API_KEY` and `OPENAI_BASE_URL`. A category that the endpoint doesn't know makes the rule errored.
 *
 * @example
 * openaiModeration({ categories: ["hate", "violence"], threshold: { violence: 0.9 } });
 */
export function openaiModeration(
  options: BuiltinOptions<"openai_moderation"> & {
    model?: string;
    client?: { moderations: { create: Moderate } };
    /** All by default. `hate` covers `hate/threatening`. */
    categories?: readonly string[];
    /** For all categories, or for each that is named. The endpoint's own flag decides the others. */
    threshold?: number | Readonly<Record<string, number>>;
  } = {},
): Rule {
  const given = options?.client;
  // As a function, the client and its key are never serialized.
  const client: Moderate | undefined = given && ((body, call) => given.moderations.create(body, call));
  return builtin(
    moderation,
    { name: "openai_moderation" },
    ["model", "client", "categories", "threshold"],
    given ? ({ ...options, client } as BuiltinOptions) : options,
  );
}

/**
 * Stops a run after the reply that takes its cost past `maxUsd`. Prices are in dollars for a million tokens.
 * `cachedInput` and `cacheWrite` price the tokens read from and written to a cache, and default to `input`.
 * A model without a price, a reply without usage, or a run outside an adapter makes the rule errored.
 *
 * @example
 * costLimit({ maxUsd: 0.05, prices: { "gpt-4o-mini": { input: 0.15, output: 0.6 } } });
 */
export function costLimit(
  options: BuiltinOptions<"cost_limit"> & {
    maxUsd: number;
    prices?: Readonly<
      Record<string, { input: number; output: number; cachedInput?: number; cacheWrite?: number }>
    >;
  },
): Rule {
  const written = isRecord(options) ? { ...options, prices: writtenPrices(options.prices) } : options;
  return builtin(costCheck, { name: "cost_limit" }, ["maxUsd", "prices"], written);
}

/**
 * Fails a tool call with a URL, in any argument, whose host is none of these domains and under none of them.
 *
 * @example
 * allowedDomains({ domains: ["example.com", "localhost:3000"] });
 */
export function allowedDomains(
  options: BuiltinOptions<"allowed_domains"> & { domains: readonly string[] },
): Rule {
  return builtin(domainsCheck, { name: "allowed_domains", position: "tool_call" }, ["domains"], options);
}

/**
 * Finds links and images whose host is none of these domains and under none of them, as a browser or a Markdown
 * renderer would read them. Relative links pass. At the output gate by default.
 *
 * @example
 * allowedLinks({ domains: ["example.com"] });
 */
export function allowedLinks(
  options: BuiltinOptions<"allowed_links"> & { domains: readonly string[] },
): Rule {
  return builtin(linksCheck, { name: "allowed_links" }, ["domains"], options);
}

/**
 * Finds a long run of the system text in a reply, whatever its case, spacing or punctuation. It can't catch a
 * paraphrase. Without `text` it reads the run's system text, and is errored where it can't see that.
 *
 * @example
 * noSystemPromptLeak({ text: confidentialInstructions });
 */
export function noSystemPromptLeak(
  options: BuiltinOptions<"no_system_prompt_leak"> & { text?: string } = {},
): Rule {
  return builtin(systemPromptLeak, { name: "no_system_prompt_leak" }, ["text"], options);
}

function topicRule(name: string, polarity: "deny" | "allow", options: TopicOptions): Rule {
  const asTopic = builtin(topic, { name, type: "topic" }, ["topics", "mode", "llm"], options);
  const { mode = "llm", topics: given } = options;
  if (mode !== "llm" && mode !== "keyword")
    throw new TypeError(`Rule "${name}": mode: expected "llm" or "keyword"`);
  const listed: readonly Topic[] =
    typeof given === "object" && given && !Array.isArray(given)
      ? Object.entries(given).map(([name, description]) => ({ name, description }))
      : [given ?? []].flat();
  const topics = listed.map((topic) => ({
    name: typeof topic === "string" ? topic : topic?.name,
    description: Object(topic).description ?? "",
  }));
  const { mode: _, ...config } = asTopic.config;
  return mode === "llm"
    ? guardrail({ ...asTopic, config: { ...config, topics, mode: polarity } })
    : guardrail({
        ...asTopic,
        type: "code",
        config: { builtin: name, ...config, topics: topics.map((topic) => topic.name) },
      });
}

/**
 * Fails text that a judge finds to be about any of these topics.
 *
 * @example
 * bannedTopics({ topics: { politics: "parties, candidates and elections" } });
 */
export function bannedTopics(options: TopicOptions): Rule {
  return topicRule("banned_topics", "deny", options);
}

/** Requires text to be about at least one of these topics, as a judge sees it. */
export function allowedTopics(options: TopicOptions): Rule {
  return topicRule("allowed_topics", "allow", options);
}
