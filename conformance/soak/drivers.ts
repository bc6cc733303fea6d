import type { Driver } from "./driver.ts";

Object.assign(process.env, {
  LANGSMITH_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
});

/** Loaded on demand: after telemetry is off, and so that a trial under a memory cap holds one framework. */
export const DRIVERS = {
  "ai-sdk": async () => (await import("../../examples/soak/ai-sdk.ts")).aiSdk,
  langchain: async () => (await import("../../examples/soak/langchain.ts")).langchain,
  proxy: async () => (await import("../../examples/soak/proxy.ts")).proxy,
} satisfies Record<string, () => Promise<Driver>>;

export type AdapterName = keyof typeof DRIVERS;

export const ADAPTERS = Object.keys(DRIVERS) as AdapterName[];
