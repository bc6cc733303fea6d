// A model's stream through its reply's gate.
import { type ReplyEvent, readExtras } from "@fourgates/core/adapter";
import type { StreamEvent } from "@openai/agents";
import { type Ending, type ReplyReader, textPartsOf } from "./read-reply.ts";

type Of<Type> = Extract<StreamEvent, { type: Type }>;

/**
 * Text flows as its rules allow. The provider's own events repeat it, and show reasoning and calls, in shapes that differ
 * for each client. So while a rule may hold or change any of that, they wait until the whole reply has passed.
 */
export class StreamReader {
  hasStarted = false;
  /** The text that the consumer has been given. */
  released = "";
  private written = "";
  private done: Of<"response_done"> | undefined;
  private readonly raws: unknown[] = [];
  private readonly held: StreamEvent[] = [];
  private readonly holds: boolean;

  constructor(private readonly reply: ReplyReader) {
    const { run } = reply.gates;
    this.holds = reply.gate.mayChange || run.needs("held replies") || run.needs("held results");
  }

  get usage() {
    return this.done?.response.usage;
  }

  async *read(stream: AsyncIterable<StreamEvent>): AsyncGenerator<StreamEvent> {
    const { gate } = this.reply;
    for await (const event of gate.read(stream, this)) {
      this.hasStarted = true;
      if (event.type === "output_text_delta") this.released += event.delta;
      yield event;
    }
    if (!this.done) return;
    // These have the reply as the model wrote it.
    if (!gate.isRewritten) yield* this.held;
    if (this.released !== this.written && this.isStreamed())
      gate.edits.setTexts(textPartsOf(this.done.response.output), this.released);
    const response = this.reply.passed(this.done.response);
    yield gate.isRewritten ? { type: "response_done", response } : { ...this.done, response };
  }

  eventsOf(event: StreamEvent): ReplyEvent<StreamEvent>[] {
    if (event.type === "output_text_delta") return this.readDelta(event);
    if (event.type === "response_done") {
      this.done = event;
      this.raws.push(event.providerData);
      return [];
    }
    // Its `providerData` is the provider's first event, which comes again as one of its own.
    if (event.type === "response_started")
      return [{ kind: "other", part: this.holds ? { type: event.type } : event }];
    this.raws.push(event.type === "model" ? event.event : event);
    if (this.holds) this.held.push(event);
    return this.holds ? [] : [{ kind: "other", part: event }];
  }

  ending(failure?: { error: unknown }): Ending {
    if (failure) {
      this.done = undefined;
      return this.reply.failure(failure.error);
    }
    if (!this.done) return { hasFailed: true };
    // A model may end on another text than it streamed, as `aisdk` does with `transformOutputText`.
    const channel = this.isStreamed() ? null : this.written === "" ? "text" : "answer";
    return this.reply.ending(this.done.response, this.raws, channel);
  }

  private isStreamed(): boolean {
    const parts = textPartsOf(this.done?.response.output ?? []);
    return parts.map(({ text }) => text).join("") === this.written;
  }

  private readDelta(event: Of<"output_text_delta">): ReplyEvent<StreamEvent>[] {
    const { type, delta: text, itemId } = event;
    this.written += text;
    // Its `providerData` is the provider's whole chunk.
    const withText = (delta: string) => ({
      ...(this.holds ? { type, ...(itemId && { itemId }) } : event),
      delta,
    });
    return [
      { kind: "extras", extras: readExtras({ itemId }) },
      { kind: "text", block: itemId, text, part: withText(text), withText, rewrite: withText },
    ];
  }
}
