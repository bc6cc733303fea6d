// All that this adapter uses of Mastra beyond its public API. If any of it is missing, the agent is refused.
import { unsupportedVersion } from "@fourgates/core/adapter";
import type { Agent } from "@mastra/core/agent";
import type { Tool } from "./shapes.ts";

export const unsupported = (lacks: string) => unsupportedVersion("@mastra/core", lacks, import.meta.url);

export type Method = (...parameters: unknown[]) => Promise<object>;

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
 * This method gathers a run's tools from every source. No public hook can stand in for it: `prepareStep` doesn't
 * run before a resumed call, and `hooks.afterToolCall` can't change a result.
 */
export const GATHERS_TOOLS = "convertTools";

/** A durable agent takes the model through this method, and never calls `generate` or `stream`. */
export const STARTS_DURABLE_RUN = "__getModelAndModelList";

/** A stored version of an agent runs in a fork, which is built from the config. */
export function onFork(agent: Agent, listener: (fork: Agent) => void): void {
  replaceMethod(agent, "__fork", (original) => {
    const fork = original() as unknown as Agent;
    listener(fork);
    return fork;
  });
}

/** Code mode keeps its tools in a closure, and has no mark other than its default id and its description. */
export const isCodeMode = ({ id, description = "" }: Tool) =>
  id === "execute_typescript" || description.startsWith("Execute a TypeScript program that orchestrates");

/**
 * Mastra 1.85 runs a step's calls one by one if a tool has `hasSuspendSchema`. Of calls that pause side by side it
 * would report only the last, and a resume of one would end without saying that others still wait. No gate depends on this.
 */
export function runInTurnWhen(tool: Tool & { hasSuspendSchema?: boolean }, isNeeded: () => boolean): void {
  if (!tool.hasSuspendSchema)
    Object.defineProperty(tool, "hasSuspendSchema", { enumerable: true, get: isNeeded });
}
