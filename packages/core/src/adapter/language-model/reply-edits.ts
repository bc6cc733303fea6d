// What masks, overrides and placeholders change in one reply, and the reply's parts with those changes.

import type { ToolCall } from "../../run/messages.ts";
import type { Restoring } from "../../run/request-gate.ts";
import type { Run } from "../../run/run.ts";
import { withoutRespellings } from "../../run/write-back.ts";
import { isSignedReasoning } from "../replace.ts";
import { fitsOutput, fitsTool } from "./fits.ts";
import type { LanguageModelHost } from "./host.ts";
import { hasReference, withoutReference } from "./item-references.ts";
import { parseCall } from "./parse-call.ts";
import type { ModelRequest, Part, WholeReply } from "./shapes.ts";

export class ReplyEdits {
  private readonly texts = new Map<unknown, string>();
  /** The arguments of each call that has changed, as JSON text. */
  private readonly inputs = new Map<Part, string>();
  private isSigned = false;

  constructor(
    private readonly run: Run,
    private readonly host: LanguageModelHost,
    private readonly request: ModelRequest,
    readonly restoring?: Restoring,
  ) {}

  get isJson(): boolean {
    return this.request.responseFormat?.type === "json";
  }

  /** What the reply's gate needs to know before it judges or rewrites the whole text. */
  get conditions() {
    return {
      isInterim: this.host.isSubAgent,
      isSigned: this.isSigned,
      fits: (text: string) => fitsOutput(text, this.request, this.host),
    };
  }

  /** Whether a block's end must wait until it is known if the reply keeps its references. */
  holdsUp(part: Part): boolean {
    return part.type === "text-end" && hasReference(part) && this.run.needs("rewritten replies");
  }

  noteSignature(part: Part): void {
    this.isSigned ||= part.providerMetadata !== undefined && isSignedReasoning(part);
  }

  /** For a whole reply: takes the new text of one of its parts. */
  textOf(holder: object): (text: string) => undefined {
    return (text) => void this.texts.set(holder, (this.texts.get(holder) ?? "") + text);
  }

  /** A call with real values for its placeholders, if its tool is to get them. A gate can rewrite it. */
  async readCall(part: Part, streamed?: string): Promise<ToolCall> {
    const { run, host } = this;
    if (part.providerExecuted) return parseCall(run, host, part, streamed);
    const withArguments = (args: unknown) => {
      const input = typeof args === "string" ? args : JSON.stringify(args);
      this.inputs.set(part, input);
      return parseCall(run, host, { ...part, input });
    };
    const restored = this.restored(part);
    const call = await (restored === undefined
      ? parseCall(run, host, part, streamed)
      : withArguments(restored));
    const rewrite = async (args: unknown) => {
      const rewritten = await withArguments(args);
      return (await fitsTool(rewritten, this.request, host)) ? rewritten : undefined;
    };
    return { ...call, rewrite };
  }

  whole(reply: WholeReply, isRewritten: boolean): WholeReply {
    if (this.texts.size + this.inputs.size === 0) return reply;
    const content = reply.content.map((part) => {
      if (this.inputs.has(part)) return { ...part, input: this.inputs.get(part) };
      return this.texts.has(part) ? { ...part, text: this.texts.get(part) } : part;
    });
    const edited = { ...reply, content };
    if (reply.structuredOutputText !== undefined) {
      const isText = reply.structuredOutputText === textIn(reply.content);
      edited.structuredOutputText = isText
        ? textIn(content)
        : (this.texts.get(reply) ?? reply.structuredOutputText);
    }
    // The provider's own JSON has the reply as it was.
    return isRewritten
      ? withoutRespellings({
          ...edited,
          content: content.map(withoutReference),
          response: { ...reply.response, body: undefined },
        })
      : edited;
  }

  /** The parts with which a stream ends. All of a call's pieces have waited for that, so a changed call gets one new piece. */
  lastParts(parts: readonly Part[], isRewritten: boolean): Part[] {
    const inputs = new Map([...this.inputs].map(([{ toolCallId }, input]) => [toolCallId, input]));
    const replaced = new Set<unknown>();
    return parts.flatMap((part) => {
      if (isRewritten && part.type === "raw") return [];
      if (part.type === "tool-input-delta" && inputs.has(part.id))
        return replaced.size < replaced.add(part.id).size ? { ...part, delta: inputs.get(part.id) } : [];
      const edited = this.inputs.has(part) ? { ...part, input: this.inputs.get(part) } : part;
      return isRewritten ? withoutRespellings(withoutReference(edited)) : edited;
    });
  }

  private restored({ toolName = "", input }: Part): unknown {
    try {
      const written = this.restoring && JSON.parse(String(input));
      const restored = this.restoring?.arguments(toolName, written);
      return restored === written ? undefined : restored;
    } catch {
      // Such a call never runs.
      return undefined;
    }
  }
}

export const textIn = (content: readonly Part[]) =>
  content.flatMap((part) => (part.type === "text" ? part.text : [])).join("");
