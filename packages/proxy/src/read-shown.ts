import type { ToolCall, ToolResult } from "@fourgates/core/adapter";
import { asCall, asResult, roleOf } from "./read-messages.ts";
import { dataIn, isObject } from "./values.ts";

/** What a caller can see in a value, apart from what it supplied itself. */
export interface Shown {
  /** What the model wrote. */
  prose: Set<string>;
  /** Every other string, such as an id or a link. Only scanners read these. */
  rest: Set<string>;
  calls: ToolCall[];
  results: ToolResult[];
}

const PROSE =
  /^(?:|text|content|output|answer|reply|message|refusal|summary|thinking|thoughts?|reasoning(?:Text|_content)?)$/;
/** These repeat the request, or come from the transport. */
const NOT_OUTPUT = /^(?:request|headers|provider(?:Metadata|Options|Data)|toolInvocations?|lc_\w+)$/;

export function readShown(root: unknown): Shown {
  const shown: Shown = { prose: new Set(), rest: new Set(), calls: [], results: [] };
  const visited = new Set<unknown>();
  const queue: [key: string, value: unknown][] = [["", root]];
  for (const [key, value] of queue) {
    if (typeof value === "string" && value !== "") shown[PROSE.test(key) ? "prose" : "rest"].add(value);
    if (!isObject(value) || visited.has(value) || ArrayBuffer.isView(value)) continue;
    visited.add(value);
    if (Array.isArray(value)) {
      for (const item of value) queue.push([key, item]);
      continue;
    }
    const [call, result, role] = [asCall(value), asResult(value), roleOf(value)];
    if (call) shown.calls.push(call);
    else if (result) shown.results.push(result);
    else if (role !== "user" && role !== "system") {
      const isOutput = (name: string) => !NOT_OUTPUT.test(name) && !(key === "response" && name === "body");
      for (const entry of dataIn(value)) if (isOutput(entry[0])) queue.push(entry);
    }
  }
  return shown;
}
