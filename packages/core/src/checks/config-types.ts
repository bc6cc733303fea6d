// The config of each rule type and builtin as a user may write it, taken from the schemas that read it.
import type * as z from "zod/mini";
import type { configSchema as costLimit } from "./builtins/cost-limit.ts";
import type { domainsConfig } from "./builtins/domains.ts";
import type { configSchema as flowPolicy } from "./builtins/flow-policy.ts";
import type { configSchema as grounded } from "./builtins/grounded.ts";
import type { configSchema as moderation } from "./builtins/moderation.ts";
import type { configSchema as promptInjection } from "./builtins/prompt-injection.ts";
import type { configSchema as pseudonymize } from "./builtins/pseudonymize.ts";
import type { configSchema as systemPromptLeak } from "./builtins/system-prompt-leak.ts";
import type { configSchema as toolPolicy } from "./builtins/tool-policy.ts";
import type { configSchema as topicKeywords } from "./builtins/topic-keywords.ts";
import type { configSchema as toxicity } from "./builtins/toxicity.ts";
import type { configSchema as classifier } from "./classifier.ts";
import type { configSchema as contentSafety } from "./judges/content-safety.ts";
import type { configSchema as groundedness } from "./judges/groundedness.ts";
import type { LlmKey } from "./judges/judge.ts";
import type { configSchema as llmJudge } from "./judges/llm-judge.ts";
import type { configSchema as topic } from "./judges/topic.ts";
import type { configSchema as pii } from "./pii.ts";
import type { configSchema as regex } from "./regex.ts";
import type { BuiltinName } from "./rule-types.ts";
import type { configSchema as schema } from "./schema.ts";
import type { configSchema as secrets } from "./secrets.ts";

interface Inputs {
  code: unknown;
  /** A RegExp becomes a string before the schema reads it. */
  regex: Omit<z.input<typeof regex>, "pattern"> & { pattern: string | RegExp };
  schema: z.input<typeof schema>;
  classifier: z.input<typeof classifier>;
  pii: z.input<typeof pii>;
  secrets: z.input<typeof secrets>;
  llm_judge: z.input<typeof llmJudge>;
  content_safety: z.input<typeof contentSafety>;
  groundedness: z.input<typeof groundedness>;
  topic: z.input<typeof topic>;
  no_prompt_injection: z.input<typeof promptInjection>;
  toxicity_check: z.input<typeof toxicity>;
  json_valid: unknown;
  openai_moderation: z.input<typeof moderation>;
  grounded: z.input<typeof grounded>;
  cost_limit: z.input<typeof costLimit>;
  allowed_domains: z.input<typeof domainsConfig>;
  allowed_links: z.input<typeof domainsConfig>;
  no_system_prompt_leak: z.input<typeof systemPromptLeak>;
  banned_topics: z.input<typeof topicKeywords>;
  allowed_topics: z.input<typeof topicKeywords>;
  tool_policy: z.input<typeof toolPolicy>;
  flow_policy: z.input<typeof flowPolicy>;
  pseudonymize: z.input<typeof pseudonymize>;
}

/** The schema reads some keys of `llm`, and the judge the others. */
export type Llm = { [Key in LlmKey]?: NonNullable<Inputs["llm_judge"]["llm"]>[Key] };

type ActionConfig = Record<"mask_token" | "override_message" | "tripwire_message", string | null>;

type WithLlm<Input> = { [Key in keyof Input]: Key extends "llm" ? Llm | null : Input[Key] };

export type Configs = {
  [Name in keyof Inputs]: WithLlm<
    Inputs[Name] & ActionConfig & (Name extends BuiltinName ? { builtin: string } : unknown)
  >;
};

/** Checks a config's keys, and leaves its values to the run time. */
export type AnyValues<Config> = { readonly [Key in keyof Config]?: unknown };
