import type { Guard } from "@fourgates/core";
import type { Tool } from "../src/adapter.ts";
import type { Format } from "../src/provider.ts";

/** What an agent is built from. One agent serves all the runs of a guard and a format, as in a server. */
export interface Setup {
  /** Undefined asks for the same agent without Fourgates. */
  guard: Guard | undefined;
  baseURL: string;
  /** The provider's format. MCP has no provider, so there it is the end of the connection that has the guard. */
  format: Format | "client" | "server";
  tools: Record<string, Tool>;
}

export interface Turn {
  prompt: string;
  /** For an agent that has no model: the calls that one would make. */
  calls?: { name: string; arguments: { query: string } }[];
  signal: AbortSignal | undefined;
  /** Gets all that a consumer can see beside the text. */
  see(thing: unknown): void;
}

/** Each way loops over tools, retries a failed request once, and rejects as the framework's caller would see it. */
export interface Agent {
  whole(turn: Turn): Promise<string>;
  stream(turn: Turn): AsyncGenerator<string>;
}

export type Driver = (setup: Setup) => Agent | Promise<Agent>;
