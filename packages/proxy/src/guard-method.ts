import { orThrow } from "@fourgates/core/adapter";
import type { AgentRun } from "./agent-run.ts";
import { HeldCallbacks } from "./held-callbacks.ts";
import { pending } from "./pending.ts";
import type { Profile } from "./profile.ts";
import { answerIn } from "./profiles/any-agent.ts";
import { readInput } from "./read-input.ts";
import { guardStreamResult, hasPromises, hasStreams } from "./stream-result.ts";
import { type Fields, isKind } from "./values.ts";

export type Method = (...parameters: unknown[]) => unknown;

export interface Call {
  self: unknown;
  method: Method;
  profile: Profile;
  parameters: readonly unknown[];
}

async function play({ self, method, profile, parameters }: Call, agent: AgentRun): Promise<unknown> {
  const { run } = agent;
  const join = (theirs: unknown) => {
    const signal = run.signalWith(theirs instanceof AbortSignal ? theirs : undefined);
    agent.site.signal = signal;
    return signal;
  };
  const callbacks = new HeldCallbacks(agent, profile);
  const given = callbacks.holdIn(profile.withSignal?.(parameters, join) ?? parameters);
  const messages = readInput(profile.input(parameters));
  const unknownUnlessGiven = messages.some(({ role }) => role === "system") ? [] : undefined;
  const systemTexts = run.needs("system text")
    ? ((profile.instructions ? await profile.instructions(self, parameters) : unknownUnlessGiven) ?? null)
    : undefined;
  await orThrow(run.input({ messages, systemTexts }, agent.site));
  // A result may repeat what it was asked.
  const asked = messages.filter(({ role }) => role !== "assistant").flatMap(({ texts }) => texts);
  run.notePassed({ prose: asked.map(({ text }) => text) });

  const result = await run.untilStopped(agent.within(() => method.apply(self, given as unknown[])));
  if (result instanceof Response)
    throw new TypeError("withGuardrails can't read a Response; guard the method that gives its text");
  const isPending = hasStreams(result) || (hasPromises(result) && answerIn(result) === undefined);
  if (!isPending) {
    await agent.judge(profile.outcome(result));
    await callbacks.release();
  }
  return isPending || hasPromises(result)
    ? guardStreamResult(result as Fields, agent, profile, callbacks.release)
    : result;
}

/** Calls a method behind the gates, and gives what it would have. */
export function callGuarded(call: Call, agent: AgentRun): unknown {
  const { run } = agent;
  const result = play(call, agent).then(
    (value) => run.link(value),
    async (error) => Promise.reject(await agent.stopOr(error, call.profile.failure(error))),
  );
  if (isKind(call.method, "AsyncFunction")) return result;
  const later = pending(result) as AsyncIterable<unknown>;
  return run.link(isKind(call.method, "AsyncGeneratorFunction") ? later[Symbol.asyncIterator]() : later);
}
