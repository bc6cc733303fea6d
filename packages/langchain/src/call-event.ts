import {
  fingerprintOf,
  type ReplyEvent,
  type Restoring,
  type Run,
  type ToolCall,
} from "@fourgates/core/adapter";
import { holdsArguments, withArguments } from "@fourgates/core/adapter/internal";
import type { OfferedTools } from "./offered-tools.ts";
import type { ReplyEdits } from "./reply-edits.ts";
import { parsed } from "./tool-blocks.ts";

interface Setting {
  run: Run;
  offered: OfferedTools;
  restoring?: Restoring;
  edits: ReplyEdits | undefined;
  /** The message that holds the call, and all its calls. */
  message: unknown;
  siblings: readonly ToolCall[];
}

export const textOf = ({ arguments: given }: ToolCall) =>
  typeof given === "string" ? given : JSON.stringify(given);

/** A model's call as an event for its reply's gate: as structured output, or as a call that the gate can rewrite. */
export async function callEvent(written: ToolCall, setting: Setting): Promise<ReplyEvent<never>> {
  const { run, offered, restoring, edits, message, siblings } = setting;
  const edited = (args: unknown) => edits?.setArguments(written, args) ?? written;
  if (offered.isAnswer(written.tool)) {
    let json = "";
    const rewrite = (text: string) => {
      json += text;
      return void edited(parsed(json));
    };
    return { kind: "answer", block: written, text: textOf(written), rewrite };
  }
  const restored = restoring ? restoring.arguments(written.tool, written.arguments) : written.arguments;
  const call = restored === written.arguments ? written : edited(restored);
  if (!run.needs("parsed calls")) return { kind: "call", call };
  const rewrite = async (args: unknown) => {
    // Another tool's call may rightly keep the same arguments. Any other copy of them is one that we can't replace.
    const twins = siblings.filter(
      (each) => fingerprintOf(each.arguments) === fingerprintOf(written.arguments),
    );
    const rest = twins.reduce(
      (whole, { tool }) => withArguments(whole, tool, written.arguments, args),
      message,
    );
    const isFaithful = offered.fits(written.tool, args) && !holdsArguments(rest, written.arguments);
    return isFaithful ? offered.parse(edited(args)) : undefined;
  };
  return { kind: "call", call: { ...(await offered.parse(call)), rewrite } };
}
