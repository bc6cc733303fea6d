import {
  type Api,
  callsOf,
  chunksOf,
  inChunks,
  joined,
  type ScriptedReply,
  type StreamEvent,
  uniqueId,
} from "./script.ts";

const usage = {
  input_tokens: 11,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens: 7,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: 18,
};

/** An output item when it is whole, how it differs when it is added, and the events in between. */
interface Item {
  whole: Record<string, unknown> & { id: string };
  empty: object;
  events: StreamEvent[];
}

function deltas(type: string, text: ScriptedReply["text"], fields: object): StreamEvent[] {
  return chunksOf(text).map((delta) => (typeof delta === "string" ? { type, delta, ...fields } : delta));
}

function reasoningItem({ reasoning }: ScriptedReply, turn: number): Item {
  const part = { type: "summary_text", text: joined(reasoning) };
  const at = { summary_index: 0 };
  return {
    whole: { type: "reasoning", id: `rs_${turn}`, summary: [part] },
    empty: { summary: [] },
    events: [
      { type: "response.reasoning_summary_part.added", ...at, part: { ...part, text: "" } },
      ...deltas("response.reasoning_summary_text.delta", reasoning, at),
      { type: "response.reasoning_summary_part.done", ...at, part },
    ],
  };
}

function messageItem({ text, search }: ScriptedReply, turn: number): Item {
  const annotations = search
    ? [{ type: "url_citation", start_index: 0, end_index: 1, url: search.url, title: search.title }]
    : [];
  const part = { type: "output_text", text: joined(text), annotations };
  const at = { content_index: 0 };
  return {
    whole: { type: "message", id: `msg_${turn}`, role: "assistant", status: "completed", content: [part] },
    empty: { status: "in_progress", content: [] },
    events: [
      { type: "response.content_part.added", ...at, part: { ...part, text: "", annotations: [] } },
      ...deltas("response.output_text.delta", text, at),
      ...annotations.map((annotation) => ({
        type: "response.output_text.annotation.added",
        ...at,
        annotation,
      })),
      { type: "response.output_text.done", ...at, text: part.text },
      { type: "response.content_part.done", ...at, part },
    ],
  };
}

function itemsOf(reply: ScriptedReply, turn: number): Item[] {
  const items: Item[] = [];
  if (reply.reasoning !== undefined) items.push(reasoningItem(reply, turn));
  if (reply.search) {
    const action = { type: "search", query: reply.search.query };
    const whole = { type: "web_search_call", id: `ws_${turn}`, status: "completed", action };
    items.push({ whole, empty: { status: "in_progress", action: undefined }, events: [] });
  }
  if (reply.text !== undefined) items.push(messageItem(reply, turn));
  for (const { id, name, json } of callsOf(reply, turn)) {
    items.push({
      whole: {
        type: "function_call",
        id: `fc_${id}`,
        call_id: id,
        name,
        arguments: json,
        status: "completed",
      },
      empty: { arguments: "", status: "in_progress" },
      events: deltas("response.function_call_arguments.delta", inChunks(json, 8), {}),
    });
  }
  return items;
}

function responseOf(items: Item[]) {
  const output = items.map(({ whole }) => whole);
  return {
    id: `resp_${uniqueId()}`,
    object: "response",
    created_at: 1,
    model: "scripted",
    status: "completed",
    output,
    usage,
  };
}

/** The Responses API. */
export const responsesApi: Api = {
  whole: (reply, turn) => responseOf(itemsOf(reply, turn)),

  stream(reply, turn) {
    const items = itemsOf(reply, turn);
    const response = responseOf(items);
    const events: StreamEvent[] = items.flatMap(({ whole, empty, events }, output_index) => [
      { type: "response.output_item.added", output_index, item: { ...whole, ...empty } },
      ...events.map((event) =>
        typeof event === "function" ? event : { ...event, output_index, item_id: whole.id },
      ),
      { type: "response.output_item.done", output_index, item: whole },
    ]);
    const lastDelta = events.findLastIndex((event) => typeof event === "function" || "delta" in event);
    return {
      content: [
        {
          type: "response.created",
          response: { ...response, status: "in_progress", output: [], usage: null },
        },
        ...events.slice(0, lastDelta + 1),
      ],
      close: [...events.slice(lastDelta + 1), { type: "response.completed", response }],
    };
  },

  streamError: {
    type: "error",
    sequence_number: 0,
    error: {
      type: "server_error",
      code: "server_error",
      message: "The scripted stream failed.",
      param: null,
    },
  },
};
