import { type Api, callsOf, chunksOf, inChunks, joined, type ScriptedReply, uniqueId } from "./script.ts";

const usage = { prompt_tokens: 11, completion_tokens: 7, total_tokens: 18 };

const head = (id: string, object: string) => ({
  id: `chatcmpl-${id}`,
  object,
  created: 1,
  model: "scripted",
});
const finishOf = ({ calls }: ScriptedReply) => (calls?.length ? "tool_calls" : "stop");

/** Chat Completions. */
export const chatApi: Api = {
  whole(reply, turn) {
    const calls = callsOf(reply, turn).map(({ id, name, json }) => ({
      id,
      type: "function",
      function: { name, arguments: json },
    }));
    const message = {
      role: "assistant",
      content: reply.text === undefined ? null : joined(reply.text),
      ...(calls.length > 0 && { tool_calls: calls }),
    };
    const choices = [{ index: 0, message, finish_reason: finishOf(reply) }];
    return { ...head(uniqueId(), "chat.completion"), choices, usage };
  },

  stream(reply, turn) {
    const id = uniqueId();
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      ...head(id, "chat.completion.chunk"),
      choices: [{ index: 0, delta, finish_reason }],
    });
    const text = chunksOf(reply.text).map((piece) =>
      typeof piece === "string" ? chunk({ content: piece }) : piece,
    );
    const calls = callsOf(reply, turn).flatMap(({ id, name, json }, index) => [
      chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
      ...inChunks(json, 8).map((piece) => chunk({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]);
    return {
      content: [chunk({ role: "assistant", content: "" }), ...text, ...calls],
      close: [chunk({}, finishOf(reply)), { ...chunk({}), choices: [], usage }],
    };
  },

  streamError: {
    error: { message: "The scripted stream failed.", type: "server_error", code: "server_error" },
  },
};
