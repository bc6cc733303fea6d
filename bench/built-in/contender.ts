import { atGates, createGuard, noPii, pseudonymize } from "@fourgates/core";
import { z } from "zod";

/** The value that must not get through. Each framework that has detectors has one for email addresses. */
export const VALUE = "qzx.vale@example.com";

export const holdsValue = (content: unknown) => JSON.stringify(content).includes(VALUE);

export const TOOL = {
  name: "lookup",
  description: "Looks up a customer.",
  schema: z.object({ query: z.string() }),
};

export interface Turn {
  client: { baseURL: string; apiKey: string };
  prompt: string;
  lookup(input: { query: string }): Promise<string>;
}

/** Runs one turn of an agent, and gives the text that a streaming reader gets. */
export type Agent = (turn: Turn) => AsyncIterable<string>;

export interface Framework {
  /** The package whose version is reported. */
  name: string;
  bare: Agent;
  /** Its own guardrails, by how they are set. */
  own: Record<string, Agent>;
  /** Those of its own that put placeholders in place of values. */
  redacting: Record<string, Agent>;
  guardedBy(guard: typeof BLOCKING): Agent;
  /** Tells a stop by its own guardrails from a fault in the benchmark. */
  isStop(error: unknown): boolean;
}

export const BLOCKING = createGuard(atGates(noPii()));
export const PSEUDONYMIZING = createGuard(pseudonymize({ restoreIn: [TOOL.name] }));
