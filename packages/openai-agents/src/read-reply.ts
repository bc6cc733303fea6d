// A model's whole reply as events for its gate, and the reply again with what the gate has changed.
import {
  type ReplyEvent,
  type ReplyGate,
  type Restoring,
  readExtras,
  type Site,
  type ToolCall,
  type ToolResult,
} from "@fourgates/core/adapter";
import type { ModelRequest, StreamEvent } from "@openai/agents";
import type { Gates } from "./gates.ts";
import { citationsOf, isText, partsOf, readCall, readPart, readToolParts, toolOf } from "./read-items.ts";
import { besideTexts, readRaw, usageOf } from "./read-raw.ts";
import { type Item, parsed } from "./shapes.ts";

type Event = ReplyEvent<StreamEvent>;
export type Ending = NonNullable<Parameters<ReplyGate<StreamEvent>["end"]>[0]>;

/** A reply as a model returns it, or as the last event of its stream has it. */
export interface Whole {
  output: Item[];
  usage: object;
  providerData?: Record<string, unknown>;
}

export const textPartsOf = (output: readonly Item[]) =>
  output.flatMap((item) => (item.type === "reasoning" ? [] : partsOf(item).filter(isText)));

/** What the tools' gates read. An id isn't among that. */
const judgedIn = (calls: readonly ToolCall[], results: readonly ToolResult[]) => [
  calls.map((call) => [call.tool, call.arguments, call.spellings]),
  results.map(({ contents }) => contents),
];

export class ReplyReader {
  readonly gate: ReplyGate<StreamEvent>;

  constructor(
    readonly gates: Gates,
    site: Site,
    private readonly request: ModelRequest,
    private readonly restoring: Restoring | undefined,
  ) {
    this.gate = gates.run.reply(site, { restoring, isJson: request.outputType !== "text" });
  }

  /** A stream has shown its text already, so it says on which channel the parts are judged, if on any. */
  ending(whole: Whole, raws: readonly unknown[] = [], channel: "text" | "answer" | null = "text"): Ending {
    const { output, providerData } = whole;
    const { isSubAgent, call } = this.gates;
    const { outputType } = this.request;
    const events = output.flatMap((item) => [...this.readTexts(item, channel), ...this.readTools(item)]);
    const raw = readRaw([providerData, ...raws], output);
    const isLocal = ({ kind }: Event) => kind === "call";
    return {
      events: [...events, ...raw],
      afterRewrites: () => this.readAgain(whole),
      usage: [usageOf(whole, raws, call.agent.model)],
      blocks: output,
      schema: outputType === "text" ? undefined : outputType.schema,
      fits: (answer) => this.fits(answer),
      // After a reply without a message, the SDK asks its model again.
      isInterim: isSubAgent || events.some(isLocal) || !output.some(({ role }) => role === "assistant"),
    };
  }

  /** A client quotes in its error a reply that it can't read. */
  failure(error: unknown): Ending {
    const { name, message } = Object(error);
    const quotesReply = name === "ModelBehaviorError" || /^(?:Unsupported|Unknown) /.test(message);
    return this.gate.endingAt(error, quotesReply ? message : undefined);
  }

  /** Call this once the gate has ended. */
  passed<Reply extends Whole>(whole: Reply): Reply {
    const { run, call } = this.gates;
    const reply = this.edited(whole);
    const calls = reply.output.flatMap((item) => readCall(item, call.tools.offered) ?? []);
    // The next request has the reply in these forms.
    run.notePassed({ prose: textPartsOf(reply.output).map(({ text }) => String(text)), calls });
    call.tools.expect(reply.output);
    this.gates.watchUnguarded();
    return reply;
  }

  private readTexts(item: Item, channel: "text" | "answer" | null): Event[] {
    const kind = item.type === "reasoning" ? "reasoning" : channel;
    return partsOf(item).flatMap((part): Event[] => {
      if (!isText(part)) return [{ kind: "extras", extras: [readPart(part)] }];
      const cited: Event = { kind: "extras", extras: citationsOf(part) };
      const rewrite = (text: string) => this.gate.edits.addText(part, text);
      return kind ? [{ kind, block: part, text: String(part.text), rewrite }, cited] : [cited];
    });
  }

  private readTools(item: Item): Event[] {
    const { tools } = this.gates.call;
    if (!tools.isProviders(item)) return [{ kind: "call", call: this.readOwnCall(item) }];
    const { calls, results } = readToolParts(item, tools.offered);
    return [
      ...calls.map((call): Event => ({ kind: "provider-call", call })),
      ...results.map((result): Event => ({ kind: "provider-result", result })),
      {
        kind: "echoable",
        value: calls.length + results.length > 0 && [judgedIn(calls, results), item.name],
      },
    ];
  }

  /** A call with real values for its placeholders, if its tool is to get them. A gate can rewrite it. */
  private readOwnCall(item: Item): ToolCall {
    const { tools } = this.gates.call;
    if (item.type !== "function_call") return tools.read(item);
    const withInput = (args: unknown) => {
      const json = typeof args === "string" ? args : JSON.stringify(args);
      this.gate.edits.setArguments(item, String(item.name), item.arguments, json);
      return tools.read({ ...item, arguments: json });
    };
    const written = parsed(item.arguments);
    const restored =
      typeof written === "object" ? this.restoring?.arguments(String(item.name), written) : undefined;
    return {
      ...(restored && restored !== written ? withInput(restored) : tools.read(item)),
      // The SDK doesn't check arguments against a plain JSON Schema, such as an MCP tool's.
      schema: Object(toolOf(item, tools.offered)).parameters,
      rewrite: async (args) => withInput(args),
    };
  }

  private edited<Reply extends Whole>(whole: Reply): Reply {
    const output = this.gate.edits.applyTo(whole.output);
    // The provider's own JSON has the reply as it was.
    return { ...whole, output, ...(this.gate.isRewritten && { providerData: undefined }) };
  }

  /** All of the reply as it now is. A copy that a rewrite has missed shows up here as a new string, and is a stop. */
  private readAgain(whole: Whole): Event[] {
    const { output, usage: _, providerData: __, ...rest } = this.edited(whole);
    const shown = this.gate.isRewritten ? output : [...output, ...whole.output];
    const calls = shown.flatMap((item) => readCall(item) ?? []);
    return [
      { kind: "echoable", value: judgedIn(calls, []) },
      { kind: "echo", extras: readExtras([rest, ...output.flatMap(besideTexts)]) },
    ];
  }

  private fits(answer: string): boolean {
    try {
      this.gates.call.agent.processFinalOutput(answer);
      return true;
    } catch {
      return false;
    }
  }
}
