import { Reply, type Run, type Site, StreamGate, type ToolCall } from "@fourgates/core/adapter";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { OfferedTools } from "./offered-tools.ts";
import type { Piece } from "./read-blocks.ts";
import { readMessage } from "./read-messages.ts";
import { type ReadReply, readReply } from "./read-reply.ts";

/** One request to a model, and where its reply is judged. */
export interface Request {
  run: Run;
  site: Site;
  offered: OfferedTools;
}

/** Judges what the provider ran, and splits the model's own calls into structured answers and actions. */
async function sortCalls(
  { run, site, offered }: Request,
  read: ReadReply,
): Promise<{ answers: Piece[]; actions: ToolCall[] }> {
  await run.calls.judge(read.providerCalls, site);
  for (const result of read.providerResults) await run.results.judge(result, site);
  const answers = read.calls.filter(({ tool }) => offered.isAnswer(tool));
  const actions = read.calls.filter((call) => !answers.includes(call));
  const canParse = run.rulesAt("tool_call").length > 0;
  return {
    answers: answers.map((call) => ({ channel: "text", block: `answer ${call.id}`, text: textOf(call) })),
    actions: canParse ? await Promise.all(actions.map((call) => offered.parse(call))) : actions,
  };
}

const textOf = ({ arguments: given }: ToolCall) =>
  typeof given === "string" ? given : JSON.stringify(given);

async function judgeActions(
  { run, site }: Request,
  read: ReadReply,
  actions: readonly ToolCall[],
): Promise<void> {
  await run.calls.judge(actions, site);
  // The next request has them as the model wrote them, not as a schema parsed them.
  for (const call of read.calls) run.history.note(call);
}

export async function judgeWholeReply(request: Request, message: BaseMessage): Promise<void> {
  const read = readReply(message);
  const { answers, actions } = await sortCalls(request, read);
  const reply = new Reply();
  for (const { channel, block, text } of read.pieces)
    reply.add(answers.length > 0 ? "reasoning" : channel, block, text);
  for (const { channel, block, text } of answers) reply.add(channel, block, text);
  for (const aside of read.asides) reply.addAside(aside);
  await request.run.judgeReply(reply, actions.length === 0, request.site);
  await judgeActions(request, read, actions);
}

/** What middleware gave in a model's place: a message, a `Command`, or a structured response with its messages. */
export async function judgeMadeUp(request: Request, response: unknown): Promise<void> {
  const { run, site } = request;
  const { messages = [response], structuredResponse } = Object(Object(response).update ?? response);
  for (const message of [messages].flat().filter(AIMessage.isInstance)) {
    if (!run.history.knows({ ...readMessage(message), results: [] })) await judgeWholeReply(request, message);
  }
  if (structuredResponse !== undefined)
    await run.judge(run.rulesAt("output"), [{ value: structuredResponse }], site);
}

/**
 * A streamed reply. A part is never split, since LangChain repeats its text in several fields: it goes on
 * once all its text is safe. One with more than text waits, to be judged with the rest of its kind.
 */
export class StreamedReply<Part> {
  /** Pieces go through the gate without a part, and their part follows them. */
  private readonly gate: StreamGate<Part | undefined>;

  constructor(private readonly request: Request) {
    this.gate = new StreamGate(request.run, request.site);
  }

  async take(part: Part, { pieces, hasMore }: Pick<ReadReply, "pieces" | "hasMore">): Promise<Part[]> {
    for (const piece of pieces) this.gate.text({ ...piece, part: undefined });
    if (hasMore) this.gate.echo(part);
    else this.gate.pass(part, pieces.length > 0);
    return present(await this.gate.release());
  }

  /** `rest` holds all that the parts had beside running text. */
  async end(rest: BaseMessage | undefined, hasFailed: boolean): Promise<Part[]> {
    const read = rest && readReply(rest);
    if (!read) return present(await this.gate.end(hasFailed ? "broken" : "final"));
    const { answers, actions } = await sortCalls(this.request, read);
    for (const piece of answers) this.gate.text({ ...piece, part: undefined });
    for (const aside of read.asides) this.gate.aside(aside, undefined);
    const parts = await this.gate.end(actions.length > 0 ? "interim" : hasFailed ? "broken" : "final");
    await judgeActions(this.request, read, actions);
    return present(parts);
  }
}

const present = <Part>(parts: (Part | undefined)[]) => parts.filter((part) => part !== undefined);
