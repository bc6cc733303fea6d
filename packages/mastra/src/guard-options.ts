import type { LanguageModelHost } from "@fourgates/core/adapter";
import { MessageList } from "@mastra/core/agent";
import { resolveModelConfig } from "@mastra/core/llm";
import type { Gates } from "./gates.ts";
import { guardModel } from "./guard-model.ts";
import { guardStepTools } from "./guard-tool.ts";
import { unsupported } from "./internals.ts";
import { checkOtherModels } from "./other-models.ts";
import type { CallOptions, Tools } from "./shapes.ts";

/** By the `prepareStep` that we gave a run: the caller's own values of the options that are bound to that run. */
const replaced = new WeakMap<object, Partial<CallOptions>>();

/** Mastra starts the run for a queued message with the options of the run before it. */
export const callersOwn = (options: CallOptions) =>
  ({ ...options, ...replaced.get(Object(options.prepareStep)) }) as CallOptions;

/** `prepareStep` runs after every processor, and sees the model and the tools that they and any fallback have left. */
function guardSteps({ prepareStep }: CallOptions, gates: Gates): CallOptions["prepareStep"] {
  return async (step) => {
    if (!gates.setup) throw unsupported("its agents don't gather their tools in `convertTools`");
    gates.write = (chunk) => step.writer?.custom(chunk as never);
    gates.history.list = step.messageList;
    gates.approvals.startStep();
    const prepared = gates.run.stop ? undefined : await prepareStep?.(step);
    const changes = Array.isArray(prepared)
      ? { messages: prepared }
      : prepared instanceof MessageList
        ? {}
        : prepared;
    const { model, tools = step.tools } = Object(changes);
    gates.tools = await guardStepTools((tools ?? {}) as Tools, gates);
    const { requestContext } = step;
    const resolved = await resolveModelConfig(
      model ?? step.model,
      requestContext,
      gates.agent.getMastraInstance(),
    );
    return { ...changes, model: guardModel(resolved, gates), ...(tools && { tools: gates.tools }) };
  };
}

/** A stop ends the loop, at once or after one more step for the reply. */
function guardLoop({ onIterationComplete }: CallOptions, gates: Gates): CallOptions["onIterationComplete"] {
  return async (state) => {
    if (!gates.run.stop) return (await onIterationComplete?.(state)) ?? undefined;
    gates.history.dropUnpassed();
    const { iteration, maxIterations = Number.POSITIVE_INFINITY } = state;
    if (gates.modelGate.awaitsReply && iteration < maxIterations) return { continue: true };
    await gates.announceStop();
    return { continue: false };
  };
}

/** This model only restates what has passed, so its prompt gets placeholders and isn't judged as a user's input. */
async function guardStructuring({ structuredOutput, requestContext }: CallOptions, gates: Gates) {
  if (!structuredOutput?.model) return {};
  const host: LanguageModelHost = {
    tools: {},
    stopsStreamWith: gates.stopsStreamWith,
    here: (signal) => gates.here(signal),
    parseArguments: (call) => gates.parseArguments(call),
    annotate: (messages) => messages.map(({ role, source }) => ({ role, source, texts: [] })),
  };
  const model = await resolveModelConfig(
    structuredOutput.model,
    requestContext,
    gates.agent.getMastraInstance(),
  );
  return { structuredOutput: { ...structuredOutput, model: guardModel(model, gates, host) } };
}

/** The options of one call, with every way to a model or a tool led through the gates. */
export async function guardOptions(given: CallOptions, gates: Gates): Promise<CallOptions> {
  const defaults = (await gates.agent.getDefaultOptions({
    requestContext: given.requestContext,
  })) as CallOptions;
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = { ...defaults, ...Object.fromEntries(stated) } as CallOptions;
  // Mastra merges this option field by field.
  if (options.structuredOutput)
    options.structuredOutput = { ...defaults.structuredOutput, ...options.structuredOutput };
  await checkOtherModels(options, defaults, gates);
  gates.modelGate.isStructured = options.structuredOutput?.schema !== undefined;
  gates.onError = options.onError;
  const guarded = {
    ...given,
    ...(await guardStructuring(options, gates)),
    prepareStep: guardSteps(options, gates),
    onIterationComplete: guardLoop(options, gates),
    // Calls wait for the end of their reply anyway, and a tool that starts early can't pause.
    eagerToolExecution: false,
    // A background task's result would come after the run that has to judge it, so every tool runs in its step.
    disableBackgroundTasks: true,
    untilIdle: false,
  };
  const { prepareStep, onIterationComplete, structuredOutput } = given;
  replaced.set(Object(guarded.prepareStep), { prepareStep, onIterationComplete, structuredOutput });
  return guarded as CallOptions;
}
