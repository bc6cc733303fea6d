import { fitsSchema } from "../adapter/fits-schema.ts";
import { checkOf, isToolPolicy } from "../checks/rule-types.ts";
import { andThen, type Eventual } from "../engine/eventual.ts";
import type { Entry, Site } from "../engine/ledger.ts";
import type { ApprovalRequest } from "../engine/options.ts";
import { asksAmong, type Pass, Question } from "../engine/question.ts";
import { refill, type Subject } from "../engine/subject.ts";
import type { Rule } from "../model/rule.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { callSubject, type ToolCall } from "./messages.ts";
import { deniedNotice, NOTICES } from "./notices.ts";
import type { RunState } from "./state.ts";
import { ToolStartSignal } from "./tool-start.ts";
import { argumentsToTry, parsed } from "./write-back.ts";

/** A call that no rule has blocked. */
interface Clearance {
  call: ToolCall;
  /** The entry of a tool policy that has judged it. */
  decided?: Entry;
  /** The entries of the policies that asked for an approval and have had no answer. */
  asks: Entry[];
  /** What the model is told in place of a result, if a policy has denied the call. */
  denial?: string;
  toolStart?: ToolStartSignal;
}

/** The gate before a tool. Blocks are decided before any tool runs. Approvals are requested just before each tool runs. */
export class CallGate {
  /** By each call's id, and then by its fingerprint. */
  private readonly cleared = new Map<string | undefined, Map<string | undefined, Clearance>>();
  private readonly underWay = new Map<string | undefined, Promise<Clearance[]>>();
  private denials = 0;
  /** How many more calls each shadow policy would have denied. */
  private readonly shadowDenials = new Map<Rule, number>();
  private starts: Set<ToolStartSignal> | undefined;

  constructor(private readonly run: RunState) {}

  /** The policies whose decisions count. */
  get policies(): Rule[] {
    return this.run.rulesAt("tool_call").filter((rule) => isToolPolicy(rule) && !rule.shadow);
  }

  /** Whether a call may have to wait for the framework's pause. */
  get mayPause(): boolean {
    return !this.run.ledger.guard.settings.approve && this.policies.length > 0;
  }

  /** Judges all the calls of one reply. Run none of them until this has resolved. */
  async judge(calls: readonly ToolCall[], site: Site): Promise<Clearance[]> {
    const clearances: Clearance[] = [];
    try {
      for (const call of calls) clearances.push(await this.clear(call, site));
      for (const clearance of clearances) {
        const { asks, call } = clearance;
        if (asks.length > 0 && !call.runBy) await this.question(clearance, site).put(asks.splice(0), false);
      }
    } catch (error) {
      for (const { toolStart } of clearances) toolStart?.settle(false);
      throw error;
    }
    for (const clearance of clearances) {
      const { call, toolStart } = clearance;
      if (call.runBy) toolStart?.expectSoon();
      else toolStart?.settle(undefined);
      if (call.id === undefined || call.isInvalid || this.run.rulesAt("tool_call").length === 0) continue;
      const byFingerprint = this.cleared.get(call.id) ?? new Map();
      this.cleared.set(call.id, byFingerprint.set(this.fingerprintOf(call), clearance));
    }
    return clearances;
  }

  /** Judges a call, unless it has passed with exactly these arguments. */
  private async confirm(call: ToolCall, site: Site): Promise<Clearance> {
    const cleared = call.answer ? undefined : this.clearanceOf(call);
    if (cleared) return cleared;
    // A proxy meets a call in the agent's stream and at its tool, at about the same time.
    const key = call.id === undefined || call.answer ? undefined : `${call.id} ${this.fingerprintOf(call)}`;
    const judging =
      this.underWay.get(key) ?? this.judge([call], site).finally(() => this.underWay.delete(key));
    if (key !== undefined && this.fingerprintOf(call) !== undefined) this.underWay.set(key, judging);
    return (await judging)[0] as Clearance;
  }

  /** True if nothing stands between the call and its tool, which must then start. Otherwise, use `admit`. */
  admitAtOnce(call: ToolCall): boolean {
    const clearance = this.clearanceOf(call);
    if (!clearance || clearance.denial || clearance.asks.length > 0 || clearance.call.answer || call.answer)
      return false;
    clearance.toolStart?.settle(true);
    return true;
  }

  /** The last step before a tool starts. If the call was denied, it gives what to tell the model. */
  async admit(
    call: ToolCall,
    site: Site,
    pause?: (request: ApprovalRequest) => Promise<never>,
  ): Promise<string | undefined> {
    // Whatever a schema made of its arguments, this call is about to run, so policies decide on it.
    const clearance = await this.confirm(
      { ...call, isInvalid: false, runBy: pause ? "pausing" : "guarded" },
      site,
    );
    const {
      asks,
      decided,
      call: { answer },
    } = clearance;
    let isAllowed = answer?.approved !== false && !clearance.denial;
    // An answer serves one start of the tool.
    if (answer) this.cleared.delete(call.id);
    if (isAllowed && asks.length > 0) {
      if (pause && this.mayPause) await pause(Question.requestFor(asks));
      else isAllowed = await this.question(clearance, site).put(asks, true);
    }
    if (isAllowed && answer && decided) await this.question(clearance, site).claim(decided, answer.id);
    this.run.throwIfStopped();
    clearance.toolStart?.settle(isAllowed);
    if (isAllowed) return undefined;
    const notice = clearance.denial ?? NOTICES.unapproved;
    const contents = [{ value: notice, spellings: [`Error: ${notice}`] }];
    this.run.transcript.addToolPart({ id: call.id, tool: call.tool, contents });
    return notice;
  }

  /** Judges a call ahead of its tool, and gives whether the framework must pause for an approval first. */
  needsApproval(call: ToolCall, site: Site): Eventual<boolean> {
    return andThen(
      this.clearanceOf(call) ?? this.confirm(call, site),
      ({ asks, decided, call: { answer } }) =>
        asks.length > 0 || (decided !== undefined && answer !== undefined),
    );
  }

  /** Why the policies that can say so have asked about a call. */
  explanationFor(call: ToolCall): string | undefined {
    const asks = this.clearanceOf(call)?.asks ?? [];
    return asks.flatMap(({ result }) => result.grounds?.explanation ?? []).join(" ") || undefined;
  }

  /** Notes that the framework won't start this call's tool now, or, without a call, that of any so far. */
  skip(call?: ToolCall): void {
    const clearance = call && this.clearanceOf(call);
    // A framework asks again whether a call needs the approval that it already has.
    if (!clearance?.call.answer) clearance?.toolStart?.settle(false);
    if (!call) for (const toolStart of this.starts ?? []) toolStart.settle(false);
  }

  /** Tells a call from one with other arguments. Undefined past the limits. */
  private fingerprintOf({ tool, arguments: args }: ToolCall): string | undefined {
    return fingerprintOf([tool, args], this.run.ledger.limits);
  }

  private clearanceOf(call: ToolCall): Clearance | undefined {
    if (this.run.stop) return undefined;
    if (this.run.rulesAt("tool_call").length === 0) return { call, asks: [] };
    const byFingerprint = this.cleared.get(call.id);
    const fingerprint = byFingerprint && this.fingerprintOf(call);
    return fingerprint === undefined ? undefined : byFingerprint?.get(fingerprint);
  }

  private async clear(call: ToolCall, site: Site): Promise<Clearance> {
    const clearance: Clearance = { call, asks: [] };
    const asking = this.askingFor(call, site);
    const all = asking === "denied" ? this.policies : this.run.rulesAt("tool_call");
    // A policy is promised arguments that fit the schema. Should such a call reach its tool after all, it is judged there.
    const rules = call.isInvalid && call.runBy ? all.filter((rule) => !isToolPolicy(rule)) : all;
    // A policy decides on the arguments that the tool will get.
    const ordered = this.run.rewritesAt("tool_call")
      ? rules.toSorted((a, b) => Number(isToolPolicy(a)) - Number(isToolPolicy(b)))
      : rules;
    const entries = await this.pass(clearance, ordered, { asking }, site);
    clearance.decided =
      entries.find(({ effect }) => effect === "approved") ?? entries.find(({ rule }) => isToolPolicy(rule));
    clearance.asks = clearance.denial ? [] : asksAmong(entries);
    if (clearance.denial || clearance.asks.length > 0) clearance.toolStart?.settle(false);
    this.run.provenance?.noteCall(clearance.call);
    if (asking !== "denied") this.run.transcript.addToolPart(clearance.call);
    return clearance;
  }

  /** With `approve`, an approval from a resume counts for nothing, since a client may have written it. */
  private askingFor({ answer, runBy }: ToolCall, site: Site): Subject["asking"] {
    if (answer?.approved === false) return "denied";
    if (this.approverAt(site)) return "possible";
    if (runBy !== "pausing") return undefined;
    return answer ? "approved" : "possible";
  }

  private approverAt(site: Site) {
    return this.run.ledger.guard.settings.approve ?? site.approve;
  }

  private async pass(clearance: Clearance, rules: readonly Rule[], changes: Partial<Subject>, site: Site) {
    if (rules.some(isToolPolicy)) {
      if (!this.starts) this.run.onStop(() => this.skip());
      this.starts ??= new Set();
      clearance.toolStart?.settle(false);
      clearance.toolStart = new ToolStartSignal(this.starts);
    }
    const { call, toolStart } = clearance;
    const subject: Subject = { ...callSubject(call), toolStart: toolStart?.known, ...changes };
    if (call.runBy) subject.whyNotDeny = (rule) => this.deny(clearance, rule);
    if (call.rewrite) subject.write = (value) => this.rewrite(clearance, subject, value);
    try {
      const entries = await this.run.judge(rules, [subject], site);
      const denied = entries.find(({ result }) => result.actionTaken === "denied");
      if (denied) clearance.denial = deniedNotice(denied.result.reasonCode);
      return entries;
    } catch (error) {
      toolStart?.settle(false);
      throw error;
    }
  }

  /** Counts a denial, once for each call, and says why it is a stop if it is one too many. */
  private deny(clearance: Clearance, rule: Rule): string | undefined {
    const isFirst = !clearance.denial;
    if (rule.shadow) this.shadowDenials.set(rule, (this.shadowDenials.get(rule) ?? 0) + Number(isFirst));
    else {
      this.denials += Number(isFirst);
      clearance.denial = deniedNotice(undefined);
    }
    const most = checkOf(rule).maxDenials ?? this.run.ledger.guard.settings.maxDenials;
    return this.denials + (this.shadowDenials.get(rule) ?? 0) > most
      ? `[More than ${most} calls were denied in this run (maxDenials).]`
      : undefined;
  }

  private async rewrite(clearance: Clearance, subject: Subject, value: unknown): Promise<boolean> {
    const { call } = clearance;
    const wanted = { ...call, arguments: Object(value).arguments };
    const { schema, spellings } = call;
    const mustFit = schema && (await fitsSchema(schema, parsed(spellings?.[0]) ?? call.arguments));
    for (const args of argumentsToTry(call, wanted.arguments)) {
      if (mustFit && !(await fitsSchema(schema, args))) continue;
      const written = await call.rewrite?.(args);
      if (!written || (written.isInvalid && !call.isInvalid)) continue;
      // A schema may turn the arguments into others, which no rule has read.
      if (this.fingerprintOf(written) !== this.fingerprintOf(wanted)) continue;
      clearance.call = { ...call, ...written };
      return refill(subject, callSubject(clearance.call));
    }
    return false;
  }

  private question(clearance: Clearance, site: Site): Question {
    const again: Pass = (rules, changes) => this.pass(clearance, rules, changes, site);
    return new Question(this.run.ledger, again, site.signal ?? this.run.signal, this.approverAt(site));
  }
}
