import { type LanguageModelGate, orThrow } from "@fourgates/core/adapter";
import { gateway } from "ai";
import { guardToolApproval } from "./approvals.ts";
import { Gates } from "./gates.ts";
import { guardTool } from "./guard-tool.ts";
import { hasAttachments } from "./read-prompt.ts";
import type { CallOptions, Model } from "./shapes.ts";

/** The experimental options that are known to open no way round the gates, or that are guarded here. */
const EXPERIMENTS = new Set(
  `activeTools context download include onLanguageModelCallEnd onLanguageModelCallStart onStart onStepStart
  onToolCallFinish onToolCallStart output prepareStep refineToolInput repairToolCall sandbox telemetry
  toolApprovalSecret transform`
    .split(/\s+/)
    .map((name) => `experimental_${name}`),
);

const WHY_NOT: Record<string, string> = {
  experimental_steering: "it shows messages that are added during a run before any gate reads them",
  experimental_toolCallers: "it lets a tool call other tools without a reply that a gate could hold",
};

export function refuseUnguardable(options: object): void {
  for (const [name, value] of Object.entries(options)) {
    if (value == null || !name.startsWith("experimental_") || EXPERIMENTS.has(name)) continue;
    const why = WHY_NOT[name] ?? "this version of Fourgates doesn't know what it lets through";
    throw new TypeError(`withGuardrails can't guard the option ${name}, because ${why}. Remove the option.`);
  }
}

function resolveModel(model: Model | string): Model {
  if (typeof model !== "string") return model;
  return (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model) as unknown as Model;
}

function mapValues<T>(record: Readonly<Record<string, T | undefined>>, map: (value: T, key: string) => T) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, value && map(value, key)]));
}

/** A model that `prepareStep` returns takes the place of ours, so it is guarded too. */
function guardSteps(options: CallOptions, model: Model, gates: Gates): Partial<CallOptions> {
  const prepareStep = options.prepareStep ?? options.experimental_prepareStep;
  const mayDownload = hasAttachments(options);
  if (!prepareStep && !mayDownload) return {};
  return {
    async prepareStep(step) {
      if (mayDownload)
        await gates
          .admit(gates.here())
          ?.catch((error) => gates.modelGate.awaitsReply || Promise.reject(error));
      // No model will get these messages, and they hold nothing to download.
      if (gates.modelGate.awaitsReply) return { messages: [{ role: "user", content: "stopped" }] };
      const prepared = await prepareStep?.({ ...step, model });
      return prepared?.model ? { ...prepared, model: gates.guard(resolveModel(prepared.model)) } : prepared;
    },
  };
}

/** These hooks change a call after the model's reply has passed, and before any call of that reply runs. */
function guardRewrites(options: CallOptions, gates: Gates): Partial<CallOptions> {
  const repair = options.repairToolCall ?? options.experimental_repairToolCall;
  const refiners = options.experimental_refineToolInput;
  const guardedRepair: typeof repair = async (failure) => {
    const repaired = (await repair?.(failure)) ?? null;
    if (repaired)
      await orThrow(gates.run.call(await gates.modelGate.parseCall(repaired, gates), gates.here()));
    return repaired;
  };
  return {
    ...(repair && {
      [options.repairToolCall ? "repairToolCall" : "experimental_repairToolCall"]: guardedRepair,
    }),
    ...(refiners && {
      experimental_refineToolInput: mapValues(
        refiners,
        (_, tool) => (input: unknown) => gates.refine(tool, input),
      ),
    }),
  };
}

/** A stop ends the loop, at once or after one more step for the reply. */
function guardLoop({ stopWhen }: CallOptions, modelGate: LanguageModelGate): Partial<CallOptions> {
  if (stopWhen == null && !modelGate.run.needs("replies")) return {};
  // Without a condition, the SDK takes one step.
  const conditions = [stopWhen ?? (() => true)].flat() as ((state: unknown) => unknown)[];
  return {
    stopWhen: async (state: unknown) =>
      modelGate.run.stop
        ? !modelGate.awaitsReply
        : (await Promise.all(conditions.map((condition) => condition(state)))).some(Boolean),
  };
}

/** The options of one call, with every way to a model or a tool led through the gates. */
export function guardOptions(options: CallOptions, modelGate: LanguageModelGate): CallOptions {
  refuseUnguardable(options);
  const gates = new Gates(modelGate, options);
  const model = resolveModel(options.model);
  const { tools } = options;
  return {
    ...options,
    model: gates.guard(model),
    ...(tools && { tools: mapValues(tools, (tool, name) => guardTool(tool, name, gates)) }),
    ...guardLoop(options, modelGate),
    ...guardSteps(options, model, gates),
    ...guardRewrites(options, gates),
    ...guardToolApproval(options, gates),
  };
}
