// All that this adapter uses of Mastra beyond its public API. If any of it is missing, the agent is refused.
import { unsupportedVersion } from "@fourgates/core/adapter";
import type { Agent } from "@mastra/core/agent";
import type { RunSetup, Tool, Tools } from "./shapes.ts";

export const unsupported = (lacks: string) => unsupportedVersion("@mastra/core", lacks, import.meta.url);

type Method = (...parameters: unknown[]) => Promise<object>;

/** Gives one agent a method of its own, which gets the class's method before the caller's arguments. */
export function replaceMethod<Parameters extends unknown[]>(
  agent: Agent,
  name: string,
  replacement: (original: Method, ...parameters: Parameters) => unknown,
): void {
  const original: unknown = Reflect.get(agent, name);
  if (typeof original !== "function") throw unsupported(`its Agent has no \`${name}\``);
  const value = (...parameters: Parameters) => replacement(original.bind(agent), ...parameters);
  Object.defineProperty(agent, name, { configurable: true, writable: true, value });
}

/**
 * `convertTools` gathers a run's tools from every source. No public hook can stand in for it: `prepareStep` doesn't
 * run before a resumed call, and `hooks.afterToolCall` can't change a result.
 */
export function interceptTools(agent: Agent, guard: (tools: Tools, setup: RunSetup) => Promise<Tools>): void {
  replaceMethod(agent, "convertTools", async (original, setup: RunSetup) =>
    guard((await original(setup)) as Tools, setup),
  );
}

/**
 * Mastra 1.85 runs a step's calls one by one if a tool has `hasSuspendSchema`. Of calls that pause side by side it
 * would report only the last, and a resume of one would end without saying that others still wait. No gate depends on this.
 */
export function runInTurnWhen(tool: Tool & { hasSuspendSchema?: boolean }, isNeeded: () => boolean): void {
  if (!tool.hasSuspendSchema)
    Object.defineProperty(tool, "hasSuspendSchema", { enumerable: true, get: isNeeded });
}

/** A durable agent takes the model through this method, and never calls `generate` or `stream`. */
export function refuseDurableRuns(agent: Agent, refusal: () => Error): void {
  replaceMethod(agent, "__getModelAndModelList", () => Promise.reject(refusal()));
}
