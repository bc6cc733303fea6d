import type { LanguageModelHost } from "@fourgates/core/adapter";
import { type Agent, MessageList } from "@mastra/core/agent";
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
    const guarded = await guardModel(model ?? step.model, step.requestContext, gates);
    return { ...changes, model: guarded, ...(tools && { tools: gates.tools }) };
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
    isSubAgent: gates.isSubAgent,
    annotate: (messages) => messages.map(({ role, source }) => ({ role, source, texts: [] })),
  };
  const model = await guardModel(structuredOutput.model, requestContext, gates, host);
  return { structuredOutput: { ...structuredOutput, model } };
}

/** The options as the run will have them. */
export async function withDefaults(given: CallOptions, agent: Agent): Promise<CallOptions> {
  const defaults = (await agent.getDefaultOptions({ requestContext: given.requestContext })) as CallOptions;
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = { ...defaults, ...Object.fromEntries(stated) } as CallOptions;
  // Mastra merges these field by field.
  if (options.structuredOutput)
    options.structuredOutput = { ...defaults.structuredOutput, ...options.structuredOutput };
  if (options.memory)
    options.memory = {
      ...options.memory,
      options: { ...defaults.memory?.options, ...options.memory.options },
    };
  return options;
}

/** A background task may run in another process, and outlasts both the run that has to judge it and any delegation. */
export const allowsBackground = ({ run, isSubAgent }: Gates) =>
  !isSubAgent && !run.needs("parsed calls") && !run.needs("held results");

/** What the caller has given, with every way to a model or a tool led through the gates. */
export async function guardOptions(
  given: CallOptions,
  options: CallOptions,
  gates: Gates,
): Promise<CallOptions> {
  await checkOtherModels(options, gates);
  gates.modelGate.canReply = !gates.isSubAgent && options.structuredOutput?.schema === undefined;
  gates.onError = options.onError;
  const guarded = {
    ...given,
    ...(await guardStructuring(options, gates)),
    prepareStep: guardSteps(options, gates),
    onIterationComplete: guardLoop(options, gates),
    // Calls that start early don't wait their turn to pause.
    ...(gates.run.needs("pauses") && { eagerToolExecution: false }),
    ...(!allowsBackground(gates) && { disableBackgroundTasks: true }),
    untilIdle: false,
    sharedRun: undefined,
  };
  const { prepareStep, onIterationComplete, structuredOutput } = given;
  replaced.set(Object(guarded.prepareStep), { prepareStep, onIterationComplete, structuredOutput });
  return guarded as CallOptions;
}
