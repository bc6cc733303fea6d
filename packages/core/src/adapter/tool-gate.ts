import { CannotCheck } from "../cannot-check.ts";
import { checkOf } from "../checks/rule-types.ts";
import { erroredResult } from "../engine/result.ts";
import { POSITIONS } from "../rules/rule.ts";
import { callSubject, resultSubjects, type ToolCall, type ToolResult } from "./messages.ts";
import { printOf } from "./prints.ts";
import type { Run, Site } from "./run.ts";

/** The gates before and after a tool. */
export class ToolGate {
  /** What each call was when it passed, by its id. */
  private readonly passed = new Map<string | undefined, Set<string>>();
  private readonly ungated = new Set<string>();
  private keepsEvidence: boolean | undefined;

  constructor(private readonly run: Run) {}

  /** Judges all the calls of one reply. Run none of them until this has resolved. */
  async judgeCalls(calls: readonly ToolCall[], site: Site): Promise<void> {
    const rules = this.run.rulesAt("tool_call");
    for (const call of calls) {
      await this.run.judge(rules, [callSubject(call)], site);
      this.run.history.note(call);
      const print = rules.length > 0 && call.id !== undefined ? this.fingerprint(call) : undefined;
      if (print) this.passed.set(call.id, (this.passed.get(call.id) ?? new Set<string>()).add(print));
    }
  }

  /** Judges a call that is about to run, unless it has passed with exactly these arguments. */
  async confirmCall(call: ToolCall, site: Site): Promise<void> {
    if (!this.hasPassed(call)) await this.judgeCalls([call], site);
  }

  hasPassed(call: ToolCall): boolean {
    if (this.run.stop) return false;
    if (this.run.rulesAt("tool_call").length === 0) return true;
    return this.passed.get(call.id)?.has(this.fingerprint(call) ?? "") === true;
  }

  /** What a tool returned. Once it has passed, it is evidence for the rules that ask for that. */
  async judgeResult(result: ToolResult, site: Site): Promise<void> {
    await this.pass(result, site);
    this.keepsEvidence ??= POSITIONS.some((gate) =>
      this.run.rulesAt(gate).some((rule) => checkOf(rule).reads === "toolResults"),
    );
    if (this.keepsEvidence) this.run.facts.toolResults.push(...result.contents);
  }

  private async pass(result: ToolResult, site: Site): Promise<void> {
    await this.run.judge(this.run.rulesAt("tool_result"), resultSubjects(result), site);
    this.run.history.note(result);
  }

  /** Waits for a tool, but not past a stop, and judges what it throws. `isSignal` picks out a framework's own control flow. */
  async fromTool<T>(
    work: T | PromiseLike<T>,
    call: ToolCall,
    site: Site,
    isSignal?: (error: unknown) => boolean,
  ): Promise<T> {
    try {
      return await this.run.untilStopped(work);
    } catch (error) {
      if (!isSignal?.(error)) await this.judgeError(call, error, site);
      throw error;
    }
  }

  /** Judges what a tool threw, since frameworks hand its text to the model. A stop from inside it stops this run too. */
  async judgeError({ id, tool }: ToolCall, error: unknown, site: Site): Promise<void> {
    this.run.stopOr(error);
    const content =
      error instanceof Error ? { value: error.message, spellings: [String(error)] } : { value: error };
    await this.pass({ id, tool, contents: [content] }, site);
  }

  /** Before a request that offers a tool which the provider runs itself: no rule could prevent its calls. */
  async refuseUngated(tool: string, site: Site): Promise<void> {
    if (this.ungated.has(tool)) return;
    const rules = this.run.rulesAt("tool_call").filter(({ blocking }) => blocking);
    const why = new CannotCheck(
      `the provider runs the tool "${tool}" itself, so its calls can't be stopped; ` +
        "remove the tool, or name it in the rule's exceptTools",
    );
    const known = new Map(rules.map((rule) => [rule, erroredResult(rule, why)]));
    await this.run.judge(rules, [{ value: "", toolName: tool, known }], site);
    this.ungated.add(tool);
  }

  private fingerprint({ tool, arguments: args }: ToolCall): string | undefined {
    return printOf([tool, args], this.run.ledger.limits);
  }
}
