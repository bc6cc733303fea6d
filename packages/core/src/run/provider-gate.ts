import { isHosted, toolsOfferedBy } from "../adapter/provider-tools.ts";
import type { Site } from "../engine/ledger.ts";
import { erroredResult } from "../engine/result.ts";
import { advice } from "../model/advice.ts";
import { CannotCheck } from "../model/cannot-check.ts";
import type { CallGate } from "./call-gate.ts";
import type { ToolCall, ToolResult } from "./messages.ts";
import { judgeResult } from "./result-gate.ts";
import type { RunState } from "./state.ts";

/** A tool that leads to calls which no gate sees. */
export interface UngatedTool {
  name: string;
  /** The provider's own name for a tool that was renamed. */
  kind?: string;
  /** The framework runs it, and it runs other tools. Otherwise the provider runs it. */
  runsOthers?: boolean;
  /** A shell or a tool search is no such tool if its settings say that the app runs it. */
  settings?: unknown;
}

export function ungatedAmong(
  tools: readonly UngatedTool[] = [],
  providerOptions: readonly unknown[] = [],
): UngatedTool[] {
  return [
    ...tools.filter(({ kind, settings }) => !settings || isHosted(kind, settings) !== false),
    ...providerOptions.flatMap(toolsOfferedBy).map((name) => ({ name })),
  ];
}

const plain = (name: string) => name.toLowerCase().replace(/^.*\.|[^a-z]/g, "");

/** A call to `code_execution_20250825` is named `bash_code_execution`, and one to `web_search_preview`, `web_search`. */
const areOneKind = (a: string, b: string) => plain(a).includes(plain(b)) || plain(b).includes(plain(a));

/**
 * The gates for tools that a provider runs itself. Rules know such a tool by the name that it was offered under,
 * which its calls often lack. So give each call a `toolAlias` if its name doesn't show its kind, as with `mcp`.
 */
export class ProviderGate {
  /** The kind of each tool that has been offered, by its name. */
  private readonly offered = new Map<string, string>();
  private readonly kindsOfCalls = new Map<string | undefined, string>();

  constructor(
    private readonly run: RunState,
    private readonly calls: CallGate,
  ) {}

  get hasOffered(): boolean {
    return this.offered.size > 0;
  }

  /** Before a request that offers such a tool: no rule could prevent its calls. */
  async offer(
    tool: string,
    site: Site,
    { kind = tool, runsOthers }: Partial<UngatedTool> = {},
  ): Promise<void> {
    if (this.offered.has(tool)) return;
    const rules = this.run.rulesAt("tool_call").filter(({ blocking }) => blocking);
    const fault = runsOthers
      ? `the tool "${tool}" runs other tools, whose calls can't be stopped`
      : `the provider runs the tool "${tool}" itself, so its calls can't be stopped`;
    const why = new CannotCheck(`${fault}; remove the tool, or name it in the rule's ${advice.exceptTools}`);
    const known = new Map(rules.map((rule) => [rule, erroredResult(rule, why)]));
    await this.run.judge(rules, [{ value: "", toolName: tool, known }], site);
    this.offered.set(tool, kind);
    // Some providers show nothing of what such a tool has read.
    this.run.provenance?.noteTools([{ name: tool }], false);
    this.run.provenance?.noteResult({ id: undefined, tool, contents: [{ value: "" }], isError: true });
  }

  async judgeCall(call: ToolCall, site: Site): Promise<void> {
    const kind = call.toolAlias ?? call.tool;
    if (call.id !== undefined) this.kindsOfCalls.set(call.id, kind);
    const [toolAlias = call.toolAlias] = this.namesOf(call.tool, kind);
    await this.calls.judge([{ ...call, toolAlias }], site);
  }

  /** The model has read the result already, but the caller need not. */
  async judgeResult(result: ToolResult, site: Site): Promise<void> {
    const kind = this.kindsOfCalls.get(result.id) ?? result.tool;
    const names = kind === undefined ? [] : this.namesOf(result.tool, kind);
    const contents = result.contents.map((content) => ({ ...content, toolAlias: names[0] }));
    // With two MCP servers it may be either's, and every rule covers a tool whose name is unknown.
    await judgeResult(
      this.run,
      { ...result, tool: names.length > 1 ? undefined : result.tool, contents },
      site,
    );
  }

  private namesOf(tool: string | undefined, kind: string): string[] {
    if (tool !== undefined && this.offered.has(tool)) return [];
    return [...this.offered].flatMap(([name, offered]) => (areOneKind(offered, kind) ? name : []));
  }
}
