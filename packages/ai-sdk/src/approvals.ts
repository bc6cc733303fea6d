// Adds a tool policy's `ask` to the SDK's own approvals, without taking away any that the app has set up.
import type { ToolCall } from "@fourgates/core/adapter";
import type { Gates } from "./gates.ts";
import { readCall } from "./parts.ts";
import type { CallOptions, Part, Tool } from "./shapes.ts";

type Context = { toolCallId: string };

const resolved = (given: unknown, self: unknown, ...parameters: unknown[]) =>
  typeof given === "function" ? given.apply(self, parameters) : given;

export function needsApprovalOf(tool: Tool, name: string, gates: Gates) {
  return async (input: unknown, context: Context) => {
    const call = { id: context.toolCallId, tool: name, arguments: input };
    if (await gates.needsApproval(call)) return true;
    const isNeeded = await resolved(tool.needsApproval, tool, input, context);
    if (isNeeded) gates.run.noteSkipped(call);
    return isNeeded ?? false;
  };
}

/** What a tool's own `needsApproval` says, in the terms of the option `toolApproval`. */
function ownApproval(tool: Tool) {
  return async (input: unknown, { toolContext, runtimeContext: _, ...context }: Record<string, unknown>) =>
    (await resolved(tool.needsApproval, tool, input, { ...context, context: toolContext }))
      ? "user-approval"
      : undefined;
}

/**
 * On version 7, this option takes the place of a tool's `needsApproval`. The app's denial stands; its approval doesn't.
 * Only this option can give the person who is asked a reason, so it is also set where a rule may have one.
 */
export function guardToolApproval(
  { toolApproval, tools = {} }: CallOptions,
  gates: Gates,
): Partial<CallOptions> {
  const hasReasons = gates.run.needs("flow labels");
  if (!(toolApproval || hasReasons) || !gates.run.needs("approvals")) return {};
  async function stricter(call: ToolCall, theirs: unknown): Promise<unknown> {
    const status = await theirs;
    const type = Object(status).type ?? status;
    const isAsked = type !== "denied" && (await gates.needsApproval(call));
    if (type === "denied" || type === "user-approval") gates.run.noteSkipped(call);
    const reason = isAsked && gates.run.explanationFor(call);
    if (reason) return { type: "user-approval", reason };
    return isAsked && type !== "user-approval" ? "user-approval" : status;
  }
  if (typeof toolApproval === "function") {
    return {
      toolApproval: (options: { toolCall: Part }) =>
        stricter(readCall(options.toolCall), toolApproval(options)),
    };
  }
  const own = Object.entries(hasReasons ? tools : {}).flatMap(([name, tool]) =>
    tool?.execute ? [[name, ownApproval(tool)] as const] : [],
  );
  const given = Object.entries(toolApproval ?? {}).filter(([, status]) => status != null);
  const guarded = [...own, ...given].map(([tool, status]) => [
    tool,
    (input: unknown, context: Context) =>
      stricter(
        { id: context.toolCallId, tool, arguments: input },
        resolved(status, undefined, input, context),
      ),
  ]);
  return { toolApproval: Object.fromEntries(guarded) };
}
