// The protocol's messages, and the answers that we write ourselves.

export type Fields = Record<string, unknown>;
export type Id = string | number | bigint;

/** A request, a notification or a response. */
export interface Message {
  jsonrpc: "2.0";
  id?: Id;
  method?: string;
  params?: Fields;
  result?: unknown;
  error?: unknown;
}

/** The two ways on from the place where a message was taken. */
export interface Route {
  /** To the end that the message was meant for. */
  forward(message: Message): Promise<void>;
  /** To the end that sent it. Over HTTP, a message has to go on the stream of the request that it is `about`. */
  back(message: Message, about?: Id): void;
  /** Aborted if the sender gives up. */
  signal?: AbortSignal;
  isOverHttp?: boolean;
  /** The arguments that go out in HTTP headers too, as revision 2026-07-28 lets a tool ask. */
  mirrored?: string[];
}

const INTERNAL_ERROR = -32603;

/** From revision 2026-07-28 on there is no handshake, and each request says what its host can do. */
export const capabilitiesIn = ({ params }: Message): Fields | undefined =>
  Object(params?._meta)["io.modelcontextprotocol/clientCapabilities"];

export const answerTo = (request: Message, result: Fields): Message => ({
  jsonrpc: "2.0",
  id: request.id,
  result: { ...(capabilitiesIn(request) && { resultType: "complete" }), ...result },
});

/** A call that asks for a task is answered with the task, and its result is fetched later. */
export const wantsToolResult = ({ method, params }: Message) =>
  method === "tasks/result" || (method === "tools/call" && !params?.task);

export const textAnswerTo = (request: Message, text: string, isError: boolean) =>
  answerTo(request, { content: [{ type: "text", text }], isError });

/** A tool error where the request can have one, since a host shows that to its model. */
export function refusalOf(request: Message, text: string): Message {
  if (wantsToolResult(request)) return textAnswerTo(request, text, true);
  return { jsonrpc: "2.0", id: request.id, error: { code: INTERNAL_ERROR, message: text } };
}

export const cancellationOf = (requestId: Id | undefined): Message => ({
  jsonrpc: "2.0",
  method: "notifications/cancelled",
  params: { requestId },
});
