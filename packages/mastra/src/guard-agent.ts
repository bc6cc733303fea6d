import { AsyncLocalStorage } from "node:async_hooks";
import type { Guard } from "@fourgates/core";
import type { Agent } from "@mastra/core/agent";
import { Gates } from "./gates.ts";
import { callersOwn, guardOptions } from "./guard-options.ts";
import { guardTools } from "./guard-tool.ts";
import { interceptTools, refuseDurableRuns, replaceMethod } from "./internals.ts";
import { admitInput } from "./read-input.ts";
import type { CallOptions } from "./shapes.ts";
import { raiseStops } from "./stream-result.ts";

const NETWORK =
  "it runs tools and agents outside the agent's loop. Use generate or stream, with the same `agents` and `workflows`";
const LEGACY =
  "it drives models of an older specification. Use generate or stream, with a model for AI SDK 5 or later";
const DURABLE =
  "it runs the agent's model and tools in a loop of its own. Call the agent's own generate or stream";
const REFUSED = { network: NETWORK, resumeNetwork: NETWORK, generateLegacy: LEGACY, streamLegacy: LEGACY };

const refusal = (what: string, why: string) =>
  new TypeError(`withGuardrails can't guard ${what}, because ${why}.`);

/** Mastra builds a run's tools without its options, so this says whose they are. */
const current = new AsyncLocalStorage<Gates>();

type Start = (gates: Gates, options: CallOptions) => Promise<object>;

/** Leads each method that starts or resumes a run through the gates. Mastra's other ways to run call one of these. */
export function guardAgent(agent: Agent, guard: Guard): void {
  async function runGuarded(method: string, given: CallOptions | undefined, start: Start): Promise<object> {
    const options = callersOwn(given ?? {});
    const gates = new Gates(agent, guard, options.abortSignal);
    const { run, modelGate } = gates;
    try {
      const guarded = await guardOptions(options, gates);
      const result = await current.run(gates, () => start(gates, guarded));
      if (!/generate/i.test(method)) return raiseStops(result, modelGate);
      modelGate.throwIfFailed();
      return run.link(result);
    } catch (error) {
      throw run.link(run.stopOr(error));
    }
  }

  for (const method of ["generate", "stream"]) {
    replaceMethod(agent, method, (original, messages: unknown, given?: CallOptions) =>
      runGuarded(method, given, async (gates, options) =>
        original(await admitInput(messages, gates.run, gates.here()), options),
      ),
    );
  }
  for (const method of ["resumeGenerate", "resumeStream"]) {
    replaceMethod(agent, method, (original, data: unknown, given?: CallOptions) =>
      runGuarded(method, given, (gates, options) => {
        gates.resume = { callId: options.toolCallId, isDeclined: Object(data).approved === false };
        return original(data, options);
      }),
    );
  }
  replaceMethod(agent, "recoverResume", (original, given?: CallOptions) =>
    runGuarded("recoverResume", given, (_, options) => original(options)),
  );
  for (const [method, why] of Object.entries(REFUSED))
    replaceMethod(agent, method, () => Promise.reject(refusal(method, why)));

  refuseDurableRuns(agent, () => refusal("a durable agent", DURABLE));
  interceptTools(agent, async (tools, setup) => {
    const gates = current.getStore();
    if (gates?.agent.id !== agent.id)
      throw refusal(
        "tools outside a run",
        "no gate would see their calls. Call the agent's own generate or stream",
      );
    await gates.prepare(setup, tools);
    return guardTools(tools, gates);
  });
}
