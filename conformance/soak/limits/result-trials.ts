import { startProvider } from "../../src/provider.ts";
import type { AdapterName } from "../adapters.ts";
import { agentOn } from "../drivers.ts";
import { numbers, resultGuard, rows } from "./results.ts";
import { ADAPTERS, type Trial } from "./trial.ts";

async function atGate(result: unknown): Promise<string> {
  const { results } = await resultGuard().check("tool_result", result);
  return `passed ${results.filter(({ passed }) => passed).length} rules`;
}

async function fromTool(adapter: AdapterName, result: unknown): Promise<string> {
  const call = { name: "lookup", arguments: { query: "all" } };
  await using provider = await startProvider([{ calls: [call] }, { text: "Done." }]);
  const tools = { lookup: async () => result };
  const agent = await agentOn(adapter, {
    guard: resultGuard(),
    baseURL: provider.baseURL,
    format: "chat",
    tools,
  });
  await agent.whole({ prompt: "Hi", signal: undefined, see() {} });
  const isSent = provider.requests[1]?.text.includes("40000001");
  return isSent ? "passed, and reached the model" : "was lost";
}

const RESULTS = [
  ["4 million numbers", () => numbers(4_000_000), /^passed(?: 4|,)/],
  ["600,000 rows of six", () => rows(600_000), /^passed(?: 4|,)/],
  ["6 million numbers", () => numbers(6_000_000), /limits\.maxTextLength/],
] as const;

export const RESULT_TRIALS: Trial[] = RESULTS.flatMap(([what, result, expects]) =>
  [undefined, ...ADAPTERS].map((adapter) => ({
    name: `${adapter ?? "a gate"}, a result of ${what}`,
    expects,
    withinSeconds: 60,
    needsMiB: adapter === "ai-sdk" && what.includes("rows") ? 512 : undefined,
    run: () => (adapter ? fromTool(adapter, result()) : atGate(result())),
  })),
);
