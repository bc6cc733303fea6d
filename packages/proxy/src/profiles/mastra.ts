import { type Chunk, type Outcome, type Profile, signalIn, usageOf } from "../profile.ts";
import { type Fields, fieldsOf } from "../values.ts";

export const isMastraAgent = (agent: unknown) =>
  fieldsOf(agent).component === "AGENT" && "listTools" in fieldsOf(agent);

/** These read or set the agent's configuration, and Mastra calls them on each agent that it registers. */
export const MASTRA_SETTINGS = /^(?:get|list|has)[A-Z]|^__(?:get|has|register|set)/;

/** Its `text` joins that of all steps. Arguments that aren't JSON show only in the provider's own reply. */
function outcome(result: unknown): Outcome {
  const { object, text, steps = [] } = result as { object?: unknown; text?: string; steps?: Fields[] };
  return {
    answer: object ?? steps.at(-1)?.text ?? text ?? "",
    shows: [
      { text },
      steps.map(({ content, reasoningText, sources, response }) => [
        { content, reasoningText, sources },
        fieldsOf(fieldsOf(response).body).choices,
        fieldsOf(fieldsOf(response).body).output,
      ]),
    ],
    usage: steps.map(({ response, usage }) => usageOf(fieldsOf(response).modelId, usage)),
  };
}

function event(exit: string, chunk: unknown): Chunk | undefined {
  if (exit !== "fullStream") return undefined;
  const { type, payload } = chunk as { type: string; payload?: Fields };
  const channel = /^(text|reasoning)-delta$/.exec(type)?.[1] as "text" | "reasoning" | undefined;
  if (channel) return { kind: "text", channel, text: String(payload?.text ?? "") };
  if (/^(?:start|(?:step|text|reasoning)-start|(?:text|reasoning)-end)$/.test(type)) return { kind: "empty" };
  if (/^(?:tool-call-|object|finish$|error$|abort$)/.test(type)) return { kind: "partial" };
  if (type === "step-finish")
    return fieldsOf(payload?.stepResult).isContinued
      ? { kind: "step", shows: undefined }
      : { kind: "partial" };
  return /^tool-(?:call|result|error)$/.test(type) ? { kind: "partial" } : undefined;
}

function callsIn(events: readonly unknown[]): unknown {
  const pieces = new Map<unknown, { type: string; toolCallId: unknown; toolName: unknown; input: string }>();
  for (const { type, payload } of events.map(fieldsOf)) {
    const { toolCallId, toolName = "", argsTextDelta = "" } = fieldsOf(payload);
    const input = `${pieces.get(toolCallId)?.input ?? ""}${argsTextDelta}`;
    if (type === "tool-call-delta")
      pieces.set(toolCallId, { type: "tool-call", toolCallId, toolName, input });
  }
  return [
    ...pieces.values(),
    ...events.filter((each) => /^tool-(?:call|result|error)$/.test(String(fieldsOf(each).type))),
  ];
}

export const MASTRA: Profile = {
  input: (parameters) => parameters,
  withSignal: signalIn(1, "abortSignal"),
  outcome,
  async streamed(given) {
    const result = given as Fields & { consumeStream(): Promise<void> };
    await result.consumeStream();
    // After a failure, some of its promises never settle.
    const settled = (value: unknown) =>
      Promise.race([value, new Promise((resolve) => setTimeout(resolve))]).catch(() => undefined);
    const [steps, object, text] = await Promise.all([result.steps, result.object, result.text].map(settled));
    return { ...outcome({ steps, object, text }), hasFailed: result.error !== undefined };
  },
  callsIn,
  event,
};
