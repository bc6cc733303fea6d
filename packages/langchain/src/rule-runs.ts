import { AsyncLocalStorage } from "node:async_hooks";
import type { Firing, Rule } from "@fourgates/core";
import type { Run, Site } from "@fourgates/core/adapter";
import { shared } from "@fourgates/core/adapter/internal";
import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { CallbackManager } from "@langchain/core/callbacks/manager";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { context } from "@opentelemetry/api";

/** The run of LangChain's that a rule shows under. */
export interface Parent {
  runId: string | undefined;
  handlers: readonly BaseCallbackHandler[];
}

const inRule = shared("langchain.inRule", () => new AsyncLocalStorage<true>());

/** A model that a rule calls, as a judge, is not guarded again. */
export const isInsideRule = () => inRule.getStore() === true;

/** Without the ambient config, a model that the rule calls doesn't stream to the run's listeners. */
export function outsideRun<T>(check: () => T): T {
  return inRule.run(true, () => AsyncLocalStorageProviderSingleton.getInstance().run(undefined, check));
}

/** These feed the caller's streams, which a clean run leaves as they were. */
const NOT_TRACERS = /^(?:fourgates|event_stream_tracer$|log_stream_tracer$|Stream\w+Handler$)/;

export const tracersAmong = (handlers: readonly BaseCallbackHandler[]) =>
  handlers.filter(({ name }) => !NOT_TRACERS.test(name));

/** Starts a rule's child run, and gives the function that ends it. Neither is given any judged text. */
export function startRuleRun({ name, position }: Rule, { runId, handlers }: Parent) {
  const manager = new CallbackManager(runId, { handlers: [...handlers], tags: ["guardrail"] });
  const serialized = { lc: 1, type: "not_implemented" as const, id: ["fourgates", "guardrail"] };
  const started = manager.handleChainStart(
    serialized,
    { position },
    undefined,
    undefined,
    undefined,
    undefined,
    `guardrail.${name}`,
  );
  started.catch(() => {});
  return (firing: Firing, summary: string | null) => {
    const failure = Object.assign(new Error(summary ?? `Blocked by guardrail: ${name}`), { stack: "" });
    const isStop = firing.effect === "blocked";
    return started.then((child) =>
      isStop ? child.handleChainError(failure) : child.handleChainEnd({ ...firing }),
    );
  };
}

export type StartRun = NonNullable<Site["watch"]>;

export function siteFor(start: StartRun, signal?: AbortSignal): Site {
  return { parent: context.active(), signal, around: outsideRun, watch: start };
}

export function siteUnder(parent: Parent, run: Run, signal?: AbortSignal): Site {
  const handlers = tracersAmong(parent.handlers);
  const start: StartRun = (rule) =>
    handlers.length > 0 ? startRuleRun(rule, { ...parent, handlers }) : undefined;
  return { ...siteFor(start, run.signalWith(signal)), canRewrite: true, canReply: true };
}
