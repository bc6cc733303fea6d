import type { Message, Run } from "@fourgates/core/adapter";
import type { MastraDBMessage, MessageList } from "@mastra/core/agent";
import { readSupplied, withAuthor } from "./read-input.ts";

/** Keeps the messages that Mastra will save in step with what the gates have passed. */
export class History {
  /** Known once a step has started. */
  list: MessageList | undefined;
  private readonly passedIds = new Set<string>();

  constructor(private readonly run: Run) {}

  resumeFrom(saved: readonly MastraDBMessage[]): void {
    for (const { id } of saved) this.passedIds.add(id);
    this.run.noteHistory(() => this.annotate(saved.map(readSupplied), saved));
  }

  /** Memory gives the model only the last messages, so each turn hands on what the conversation had read by then. */
  annotate(
    messages: Message[],
    saved: readonly MastraDBMessage[] = this.list?.get.all.db() ?? [],
  ): Message[] {
    if (!this.run.needs("history")) return messages;
    const carried = saved.findLast(({ content }) => content.metadata?.fourgates)?.content.metadata?.fourgates;
    return messages.map((message, index) => ({ ...withAuthor(message), ...(index === 0 && { carried }) }));
  }

  /** Call it when a request has passed. */
  notePassed(): void {
    const { carried } = this.run;
    for (const { id, content } of this.list?.get.input.db() ?? []) {
      this.passedIds.add(id);
      if (carried) content.metadata = { ...content.metadata, fourgates: carried };
    }
  }

  /** Mastra saves a run's input however the run ends, and that may be what was blocked. */
  dropUnpassed(): void {
    const ids = this.list?.get.input.db().map(({ id }) => id) ?? [];
    this.list?.removeByIds(ids.filter((id) => !this.passedIds.has(id)));
  }
}
