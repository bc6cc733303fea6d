import type { AdapterName } from "./adapters.ts";
import type { Agent, Driver, Setup } from "./driver.ts";

Object.assign(process.env, {
  LANGSMITH_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  MASTRA_TELEMETRY_DISABLED: "1",
});

const mastra = () => import("../../examples/soak/mastra.ts");
const openaiAgents = () => import("../../examples/soak/openai-agents.ts");
let crewai: Promise<Driver> | undefined;

/** Loaded on demand: after telemetry is off, and so that a trial under a memory cap holds one framework. */
const DRIVERS: Record<AdapterName, (format: Setup["format"]) => Promise<Driver>> = {
  "ai-sdk": async () => (await import("../../examples/soak/ai-sdk.ts")).aiSdk,
  langchain: async () => (await import("../../examples/soak/langchain.ts")).langchain,
  mastra: async () => (await mastra()).mastra,
  "openai-agents": async () => (await openaiAgents()).openaiAgents,
  proxy: async (format) =>
    format === "chat" || format === "responses"
      ? (await openaiAgents()).runnerBehindProxy
      : (await mastra()).mastraBehindProxy,
  mcp: async () => (await import("../../examples/soak/mcp.ts")).mcp,
  crewai: () => (crewai ??= import("./crewai.ts").then(({ startCrewai }) => startCrewai())),
};

export const agentOn = async (adapter: AdapterName, setup: Setup): Promise<Agent> =>
  (await DRIVERS[adapter](setup.format))(setup);
