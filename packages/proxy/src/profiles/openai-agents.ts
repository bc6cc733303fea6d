import { type Chunk, type Outcome, type Profile, signalIn, usageOf } from "../profile.ts";
import { type Fields, fieldsOf } from "../values.ts";

/** `Runner.run` and `run` take the agent first. */
export const isRunnerCall = ([agent]: readonly unknown[]) =>
  Array.isArray(fieldsOf(agent).handoffs) && "getSystemPrompt" in fieldsOf(agent);

function outcome(result: unknown): Outcome {
  const { rawResponses, state, lastAgent } = result as {
    rawResponses: Fields[];
    state: Fields;
    lastAgent?: Fields;
  };
  const { model } = fieldsOf(lastAgent);
  const name = typeof model === "string" ? model : fieldsOf(model)._model;
  // Before there is an answer, reading it prints a warning.
  const hasAnswer = fieldsOf(state._currentStep).type === "next_step_final_output";
  return {
    answer: hasAnswer ? fieldsOf(result).finalOutput : undefined,
    shows: fieldsOf(result).output,
    usage: rawResponses.map(({ providerData, usage }) =>
      usageOf(fieldsOf(providerData).model ?? name, usage),
    ),
  };
}

/** A provider's own event, which the SDK passes on beside its translation. */
function providerEvent({ type, choices, item, part }: Fields): Chunk {
  if (type === "response.output_text.delta") return { kind: "copy" };
  if (type === "response.created" || type === "response.in_progress") return { kind: "empty" };
  const isOpening =
    /\.added$/.test(String(type)) && (fieldsOf(part).text === "" || String(fieldsOf(item).content) === "");
  const isTextOnly = (choice: Fields) =>
    !choice.logprobs &&
    Object.entries(fieldsOf(choice.delta)).every(
      ([key, value]) => !value || key === "content" || key === "role",
    );
  return {
    kind: isOpening
      ? "empty"
      : Array.isArray(choices) && choices.length <= 1 && choices.every(isTextOnly)
        ? "copy"
        : "partial",
  };
}

function event(exit: string, chunk: unknown): Chunk | undefined {
  if (exit !== "" && exit !== "toStream") return undefined;
  const { type, data, item } = chunk as { type: string; data?: Fields; item?: Fields };
  if (type === "agent_updated_stream_event" || data?.type === "response_started") return { kind: "empty" };
  if (data?.type === "output_text_delta") return { kind: "text", channel: "text", text: String(data.delta) };
  if (data?.type === "model") return providerEvent(fieldsOf(data.event));
  if (data?.type === "response_done") {
    const shows = fieldsOf(data.response).output as Fields[];
    return shows.some((each) => each.type === "function_call")
      ? { kind: "step", shows }
      : { kind: "partial" };
  }
  if (!item) return undefined;
  return /^function_call/.test(String(fieldsOf(item.rawItem).type))
    ? { kind: "step", shows: item.rawItem }
    : { kind: "partial" };
}

export const OPENAI_AGENTS: Profile = {
  // A saved state holds the whole conversation.
  input: ([, input]) => [fieldsOf(input).history ?? input],
  withSignal: signalIn(2, "signal"),
  outcome,
  async streamed(result) {
    await Promise.allSettled([fieldsOf(result).completed]);
    return outcome(result);
  },
  event,
};
