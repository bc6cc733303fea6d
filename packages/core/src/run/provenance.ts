// Tells a run's conversation where each message and result came from.
import type { Conversation, OfferedTool } from "../checks/flow/conversation.ts";
import { parsedIfJson } from "../checks/flow/paths.ts";
import type { Message, ToolCall, ToolResult } from "./messages.ts";
import { isDenial, isNotice } from "./notices.ts";

/** What a reply hands on to later turns, for a framework that may trim or summarize the messages before it. */
export interface Carried {
  tools: string[];
  others: string[];
  /** The ids of the messages in the user's role that no user wrote. */
  madeUp: string[];
}

const isOurs = (value: unknown) => isNotice(value) || (typeof value === "string" && isDenial(value));
const strings = (list: unknown) => (Array.isArray(list) ? list.map(String) : []);

export class Provenance {
  /** Until a model or a tool has had a say, a message in the user's role is the user's. */
  private takesUserText = true;
  /** The arguments of the calls with each tool and id. A model may use an id twice. */
  private readonly calls = new Map<string, unknown[]>();
  /** The results and other readings that have been noted. */
  private readonly noted = new Set<string>();
  private readonly usersOwn = new Set<string>();
  private readonly madeUp = new Set<string>();

  constructor(readonly conversation: Conversation) {}

  /** `isWhole` says that these are all the messages that the model has read, or will. */
  noteMessages(messages: readonly Message[], isWhole: boolean): void {
    const { takesUserText, conversation } = this;
    this.takesUserText &&= !isWhole;
    conversation.isSeen ||= isWhole;
    conversation.later(() => {
      for (const { carried } of messages) if (carried) this.takeOver(carried);
      for (const message of messages) {
        if (message.role === "user") this.noteUserMessage(message, takesUserText);
        else if (message.role === "tool" && message.texts.length > 0) this.addOther("a tool's message");
        for (const call of message.calls ?? []) this.addCall(call);
        for (const result of message.results ?? [])
          if (takesUserText || !this.noted.has(`${result.tool} ${result.id}`)) this.addResult(result);
      }
    });
  }

  noteCall(call: ToolCall): void {
    this.conversation.later(() => this.addCall(call));
  }

  noteResult(result: ToolResult): void {
    this.takesUserText = false;
    this.conversation.later(() => this.addResult(result));
  }

  noteOther(what: string): void {
    this.conversation.later(() => this.addOther(what));
  }

  noteTools(tools: readonly OfferedTool[], areAll: boolean): void {
    for (const tool of tools)
      if (tool.schema || !this.conversation.tools.has(tool.name))
        this.conversation.tools.set(tool.name, tool);
    this.conversation.hasAllTools ||= areAll;
  }

  /** Undefined while there is nothing to hand on. */
  get carried(): Carried | undefined {
    const { readings, toolsRead: tools } = this.conversation;
    const others = [...new Set(readings.flatMap(({ other }) => other ?? []))];
    return readings.length + this.madeUp.size > 0 ? { tools, others, madeUp: [...this.madeUp] } : undefined;
  }

  private takeOver(carried: unknown): void {
    const { tools, others, madeUp } = Object(carried);
    for (const id of strings(madeUp)) this.madeUp.add(id);
    for (const other of strings(others)) this.addOther(other);
    for (const tool of strings(tools))
      if (this.isNew(`${tool} before`)) this.conversation.addReading({ tool });
  }

  private noteUserMessage({ id, texts, madeUpBy }: Message, takesUserText: boolean): void {
    // A summary that was made under this guard is of what has been noted, or carried over.
    const isUnknown = takesUserText && !this.madeUp.has(id as string);
    if (madeUpBy === "summary" && isUnknown) this.addOther("a summary of earlier turns");
    if (madeUpBy === "agent") this.addOther("another agent's message");
    if (texts.some(({ isAttached }) => isAttached)) this.addOther("an attachment");
    const isUsers = takesUserText && !madeUpBy && !this.madeUp.has(id as string);
    // A summary may take the id of the first message that it replaces.
    if (id !== undefined && (madeUpBy || !this.usersOwn.has(id)))
      (isUsers ? this.usersOwn : this.madeUp).add(id);
    for (const { text, isAttached } of isUsers ? texts : [])
      if (!isAttached) this.conversation.addUserText(text);
  }

  private addCall({ tool, id, arguments: args }: ToolCall): void {
    const earlier = this.calls.get(`${tool} ${id}`) ?? [];
    if (!earlier.includes(args)) this.calls.set(`${tool} ${id}`, [...earlier, args]);
  }

  private addResult({ id, tool, contents, isError, isJsonText, data }: ToolResult): void {
    this.noted.add(`${tool} ${id}`);
    if (contents.every(({ value }) => isOurs(value))) return;
    const args = this.calls.get(`${tool} ${id}`);
    const read = ({ value }: { value: unknown }) =>
      isJsonText && typeof value === "string" ? parsedIfJson(value) : value;
    const record =
      !isError && args
        ? { data: () => (data === undefined ? contents : [{ value: data }]).map(read), arguments: args }
        : undefined;
    const other = tool === undefined ? "a result of an unknown tool" : undefined;
    this.conversation.addReading({ tool, other, toolAlias: contents[0]?.toolAlias, record });
  }

  private addOther(other: string): void {
    if (this.isNew(other)) this.conversation.addReading({ other });
  }

  private isNew(key: string): boolean {
    return this.noted.size < this.noted.add(key).size;
  }
}
