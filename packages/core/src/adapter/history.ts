import type { Subject } from "../engine/subject.ts";
import { contentOf, type TextItem } from "./items.ts";
import {
  callSubject,
  inputSubject,
  type Message,
  type PlacedMessage,
  placeMessages,
  resultSubjects,
} from "./messages.ts";
import type { Run, Site } from "./run.ts";

/** A framework may sniff or download media on its way to the model, so any one placeholder stands for all. */
const keyOf = (role: string, { text, unread }: TextItem) => `${role} ${unread ? "" : text}`;

const past = (subjects: Subject[], { place }: PlacedMessage): Subject[] =>
  subjects.map((subject) => ({ ...subject, place, standing: "past" }));

/** The gates for messages on their way to a model. Within a run, nothing is judged twice. */
export class HistoryGate {
  private readonly seenTexts = new Set<string>();
  private readonly seenCalls = new Set<string | undefined>();
  private readonly seenResults = new Set<string | undefined>();
  private hasReplied = false;

  constructor(private readonly run: Run) {}

  /** Judges the messages that the caller supplied, each at its gate. */
  async admit(messages: readonly Message[], site: Site): Promise<void> {
    await this.judge(placeMessages(messages), site);
  }

  /**
   * Judges what has turned up in a model's prompt since: a downloaded attachment, a message added between
   * steps, or a result that didn't come through a guarded tool.
   */
  async admitUnseen(prompt: readonly Message[], site: Site): Promise<void> {
    const unseen = placeMessages(prompt).flatMap((message): PlacedMessage[] => {
      // From the second request on, assistant messages are the run's own replies, which passed the output gate.
      const isOwn = message.role === "assistant" && this.hasReplied;
      const isSeen = isOwn || message.texts.every((item) => this.seenTexts.has(keyOf(message.role, item)));
      const calls = isOwn ? [] : message.calls?.filter(({ id }) => !this.seenCalls.has(id));
      const results = message.results?.filter(({ id }) => !this.seenResults.has(id));
      const isNew = message.isNew || this.hasReplied;
      return [{ ...message, texts: isSeen ? [] : message.texts, screened: isSeen, calls, results, isNew }];
    });
    await this.judge(unseen, site);
    this.hasReplied = true;
  }

  /** Notes a call or a result that the tool gate has judged. */
  note(kind: "call" | "result", id: string | undefined): void {
    if (id !== undefined) (kind === "call" ? this.seenCalls : this.seenResults).add(id);
  }

  private async judge(messages: readonly PlacedMessage[], site: Site): Promise<void> {
    const { run } = this;
    const inputs: Subject[] = [];
    const replies: Subject[] = [];
    const calls: Subject[] = [];
    const oldResults: Subject[] = [];
    const newResults: Subject[][] = [];
    for (const message of messages) {
      const { role, texts, place } = message;
      const input = inputSubject(message);
      if (input) inputs.push(input);
      else if (role === "assistant" && texts.length > 0) replies.push(...past([contentOf(texts)], message));
      else if (role === "tool" && texts.length > 0) newResults.push([{ ...contentOf(texts), place }]);
      for (const call of message.calls ?? []) calls.push(...past([callSubject(call)], message));
      for (const subjects of message.results?.map(resultSubjects) ?? []) {
        if (message.isNew) newResults.push(subjects.map((subject) => ({ ...subject, place })));
        else oldResults.push(...past(subjects, message));
      }
    }

    await run.judge(run.rulesAt("input"), inputs, site);
    await run.judge(run.rulesAt("output"), replies, site);
    await run.judge(run.rulesAt("tool_call"), calls, site);
    for (const subjects of [oldResults, ...newResults])
      await run.judge(run.rulesAt("tool_result"), subjects, site);

    for (const message of messages) {
      for (const item of message.texts) this.seenTexts.add(keyOf(message.role, item));
      for (const { id } of message.calls ?? []) this.note("call", id);
      for (const { id } of message.results ?? []) this.note("result", id);
    }
  }
}
