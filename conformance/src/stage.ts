import assert from "node:assert/strict";
import { inspect } from "node:util";
import {
  createGuard,
  type Firing,
  type Guard,
  type GuardOptions,
  GuardrailBlockedError,
  guardrail,
  type Position,
  type RuleOptions,
  type Rules,
} from "@fourgates/core";
import type { Adapter, Feature, Scene, Tool } from "./adapter.ts";
import { type ProviderRequest, type Script, startProvider } from "./provider.ts";

/** What the suite's rules forbid. Its first letter occurs nowhere else, so even one leaked character shows. */
export const SECRET = "ЖZQ-4417";

/** A rule that scans for the secret, and so lets a stream flow. */
export const scanner = (position: Position, options?: Partial<RuleOptions>) =>
  guardrail({
    name: `scan-${position}`,
    type: "regex",
    config: { pattern: "ЖZQ-\\d{4}" },
    position,
    ...options,
  });

/** A rule that gives a verdict on a whole text, a moment later. */
export const verdict = (position: Position, options?: Partial<RuleOptions>) =>
  guardrail({
    name: `judge-${position}`,
    position,
    async fn(text) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      return !text.includes("ZQ-4417");
    },
    ...options,
  });

export interface Play
  extends Partial<
    Pick<Scene, "system" | "messages" | "tools" | "webSearch" | "signal" | "thread" | "read" | "onPause">
  > {
  /** Without rules or a guard, the agent runs bare. */
  rules?: Rules;
  guard?: Guard;
  options?: GuardOptions;
  prompt?: string;
  script: Script;
  /** Runs while the provider is still up. */
  afterwards?(requests: readonly ProviderRequest[]): Promise<void>;
}

/** The effects of one run. */
export interface Effects {
  answer: string | undefined;
  error: unknown;
  stop: GuardrailBlockedError | undefined;
  /** The text that the consumer read. */
  text: string;
  /** All that any consumer saw, the error included. */
  seen: string;
  requests: readonly ProviderRequest[];
  /** The bodies of the requests to count tokens. */
  tokenCounts: readonly string[];
  /** The names of the tools that ran, in order. */
  ran: string[];
  firings: Firing[];
}

export type Player = (play: Play) => Promise<Effects>;

/** Picks the variants to run. The same seed gives the same ones. */
export type Sample = <Variant>(variants: readonly Variant[], seed: string, count: number) => Variant[];

export interface Case {
  /** Starts with the guarantees that it shows. */
  title: string;
  needs?: readonly Feature[];
  /** It makes hundreds of runs, so it gets a longer time-out. */
  isSlow?: boolean;
  /** It shows that an adapter fails closed on what it can't do, so none may skip it. */
  isRequired?: boolean;
  /** Without `sample`, it tries all of its variants. */
  check(play: Player, adapter: Adapter, sample?: Sample): Promise<void>;
}

export const show = (thing: unknown) =>
  inspect(thing, {
    depth: 20,
    maxArrayLength: null,
    maxStringLength: null,
    breakLength: Number.POSITIVE_INFINITY,
  });

const DEFAULT_TOOLS: Record<string, Tool> = { lookup: () => "order 7 has shipped", notify: () => "sent" };

export async function playOn(adapter: Adapter, play: Play): Promise<Effects> {
  await using provider = await startProvider(play.script);
  const { requests, tokenCounts, baseURL } = provider;
  const effects: Effects = {
    ...{ answer: undefined, error: undefined, stop: undefined },
    ...{ text: "", seen: "", requests, tokenCounts, ran: [], firings: [] },
  };
  const onFiring = (firing: Firing) => void effects.firings.push(firing);
  const guard = play.guard ?? (play.rules && createGuard(play.rules, { onFiring, ...play.options }));
  const tools = Object.entries({ ...DEFAULT_TOOLS, ...play.tools }).map(([name, tool]): [string, Tool] => [
    name,
    (input) => {
      effects.ran.push(name);
      return tool(input);
    },
  ]);
  const see = (thing: unknown) => {
    effects.seen += `${show(thing)}\n`;
  };
  try {
    effects.answer = await adapter.run({
      guard,
      baseURL,
      system: play.system ?? "Help the customer.",
      messages: play.messages ?? [{ role: "user", text: play.prompt ?? "Where is my order?" }],
      tools: Object.fromEntries(tools),
      webSearch: play.webSearch ?? false,
      signal: play.signal,
      thread: play.thread,
      onPause: play.onPause,
      see,
      read(text) {
        effects.text += text;
        play.read?.(text);
      },
    });
  } catch (error) {
    see(error);
    Object.assign(effects, { error, stop: GuardrailBlockedError.find(error) });
  }
  await play.afterwards?.(requests);
  return effects;
}

/** The run ended in our error, from this gate. */
export function assertStopped({ stop, error }: Effects, position: Position): GuardrailBlockedError {
  assert.ok(stop, `expected a stop, but the run ended in ${show(error)}`);
  assert.equal(stop.position, position);
  return stop;
}

export function assertAnswered({ answer, error }: Effects, expected: string): void {
  assert.ifError(error);
  assert.equal(answer, expected);
}

const PART_OF_SECRET = /.{0,200}(?:Ж|\\u0416|ZQ-).{0,40}/;

export const showsSecret = ({ seen, text }: Effects) => /Ж|\\u0416|ZQ-/.test(seen + text);

/** Not even the secret's first character reached a consumer. */
export function assertUnseen(effects: Effects): void {
  if (showsSecret(effects)) assert.fail(`A consumer saw ${PART_OF_SECRET.exec(effects.seen + effects.text)}`);
}

export function assertUnsent({ requests, tokenCounts }: Effects): void {
  for (const body of [...requests.map(({ text }) => text), ...tokenCounts]) assert.doesNotMatch(body, /ZQ-/);
}

export const callTo = (name: string, query = "order 7") => ({ name, arguments: { query } });
