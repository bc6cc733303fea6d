import { CannotCheck } from "../../model/cannot-check.ts";

/** Something that a model has read, and that the user didn't write. */
export interface Reading {
  /** The tool whose result or error it is. */
  tool?: string;
  toolAlias?: string;
  /** What it is if no tool gave it, such as "an attachment". That is never trusted. */
  other?: string;
  /** A result as data, with the arguments of its call. Missing for an error, or where they are no longer known. */
  record?: { data(): unknown[]; arguments: unknown };
}

export interface OfferedTool {
  name: string;
  /** The JSON Schema of its arguments, if that can be seen. */
  schema?(): unknown;
}

const UNSEEN =
  "it needs the conversation's history, which can't be seen from here. Use withGuardrails in the AI SDK, " +
  "Mastra or OpenAI Agents, LangChain's guardrailMiddleware, CrewAI, or an MCP connection that has a session, " +
  "and send the messages themselves, not the id of a stored conversation";

/** Where all that one run's model has read came from. It only grows, so trimming a history takes nothing out of it. */
export class Conversation {
  /** The entry point has shown the whole history. */
  isSeen = false;
  /** The provider keeps some of it. */
  hasHiddenPart = false;
  readonly tools = new Map<string, OfferedTool>();
  /** `tools` are all that the agent has. */
  hasAllTools = false;
  private readonly said: string[] = [];
  private readonly read: Reading[] = [];
  private readonly pending: (() => void)[] = [];

  /**
   * `caller` is the conversation whose tool started this run, or null if that run keeps none. The two may label a tool
   * differently, so each has its own `distrusts`.
   */
  constructor(
    readonly caller: Conversation | null | undefined,
    private readonly distrusts: (reading: Reading) => boolean,
  ) {
    if (caller === null || caller?.isSeen === false)
      this.read.push({ other: "the agent that called this one" });
  }

  /** Most runs never ask, so what they show is put in order only when one does. */
  later(note: () => void): void {
    this.pending.push(note);
    if (this.caller) this.settle();
  }

  /** A sub-agent's user is a model, so only its caller's user counts. */
  addUserText(text: string): void {
    if (this.caller === undefined) this.said.push(text);
  }

  /** What a sub-agent has read may come back in its answer. */
  addReading(reading: Reading): void {
    this.read.push(reading);
    const { caller } = this;
    if (!caller) return;
    caller.later(() => caller.addReading(reading));
    if (this.distrusts(reading) && !caller.distrusts(reading))
      caller.later(() => caller.addReading({ other: "a result that a sub-agent has read" }));
  }

  /** Bounds the memory of a conversation that may never end. Older readings still taint it, but vouch for nothing. */
  keepDataOfLast(count: number): void {
    this.settle();
    const withData = this.read.filter(({ record }) => record);
    const kept = new Set(withData.slice(Math.max(0, withData.length - count)));
    const sources = this.read
      .filter((reading) => !kept.has(reading))
      .map(({ record: _, ...source }) => source);
    const distinct = new Map(sources.map((source) => [JSON.stringify(source), source]));
    this.read.splice(0, this.read.length, ...distinct.values(), ...kept);
  }

  get userTexts(): readonly string[] {
    this.settle();
    return this.caller?.isSeen ? this.caller.userTexts : this.said;
  }

  get readings(): readonly Reading[] {
    this.settle();
    return this.caller?.isSeen ? this.caller.readings : this.read;
  }

  /** What has tainted the conversations that led to this one, by their own labels. */
  get callersTaint(): Reading | undefined {
    return this.caller?.readings.find(this.caller.distrusts) ?? this.caller?.callersTaint;
  }

  get toolsRead(): string[] {
    return [...new Set(this.readings.flatMap(({ tool }) => tool ?? []))];
  }

  private settle(): void {
    for (const note of this.pending.splice(0)) note();
  }
}

const isKnown = (conversation: Conversation | undefined): conversation is Conversation =>
  conversation?.isSeen === true && !conversation.hasHiddenPart;

/** Throws unless the whole conversation is known. */
export function requireSeen(conversation: Conversation | undefined): Conversation {
  if (!isKnown(conversation)) throw new CannotCheck(UNSEEN);
  return conversation;
}

/** The third argument of `decide`. Where the history can't be seen, asking for it throws, but copying or logging doesn't. */
export function historyOf(conversation: Conversation | undefined): { readonly toolsRead: string[] } {
  const history = {
    get toolsRead() {
      return requireSeen(conversation).toolsRead;
    },
  };
  return isKnown(conversation) ? history : Object.defineProperty(history, "toolsRead", { enumerable: false });
}
