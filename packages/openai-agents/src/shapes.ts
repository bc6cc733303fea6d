import type { Agent, Handoff } from "@openai/agents";

// biome-ignore lint/suspicious/noExplicitAny: the SDK's own bound for an agent, which is invariant in both types
export type AnyAgent = Agent<any, any>;
export type HandoffTarget = AnyAgent | Handoff;

/** An item, a part of one, or a provider's event. Providers add fields and kinds that the SDK's types don't have. */
export interface Item {
  type?: string;
  text?: unknown;
  providerData?: Record<string, unknown>;
  [field: string]: unknown;
}

export const listOf = (value: unknown): Item[] => (Array.isArray(value) ? value.map(Object) : []);

export function parsed(json: unknown): unknown {
  try {
    return typeof json === "string" ? JSON.parse(json) : json;
  } catch {
    return json;
  }
}

/** A copy that keeps the fields which the SDK hides under symbols, or doesn't enumerate. */
export function copyWith<T extends object>(original: T, changes: object): T {
  const fields = {
    ...Object.getOwnPropertyDescriptors(original),
    ...Object.getOwnPropertyDescriptors(changes),
  };
  return Object.create(Object.getPrototypeOf(original), fields);
}

export const LOADED_TWICE =
  "the SDK is loaded twice: install one copy of @openai/agents, and load it with `import`.";

/** Only a tool that `asTool` made takes listeners. */
export const isAgentTool = (tool: object) => "on" in tool;
