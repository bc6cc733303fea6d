import { isToolPolicy } from "../checks/rule-types.ts";
import { advice } from "../model/advice.ts";
import { CannotCheck } from "../model/cannot-check.ts";
import type { Rule } from "../model/rule.ts";
import { snapshot } from "../payload/snapshot.ts";
import { nobodyToAsk } from "./harness-halts.ts";
import type { Entry, Ledger } from "./ledger.ts";
import type { ApprovalRequest } from "./options.ts";
import { erroredResult, type GuardrailResult, refuse } from "./result.ts";
import { inScope } from "./scope.ts";
import type { Subject } from "./subject.ts";

/** Passes the call through some rules again, with these changes, and throws if one stops it. */
export type Pass = (
  rules: readonly Rule[],
  changes: Pick<Subject, "asking" | "approves" | "known">,
) => Promise<Entry[]>;

function requestOf({ subject, result }: Entry): ApprovalRequest {
  return {
    tool: subject.toolName as string,
    arguments: snapshot(Object(subject.value).arguments) as ApprovalRequest["arguments"],
    reasonCode: result.reasonCode as string,
    policyVersion: result.policyVersion as string,
    ...result.grounds,
  };
}

export const asksAmong = (entries: readonly Entry[]) => entries.filter(({ effect }) => effect === "asked");

/** What the tool policies' asks about one call lead to. Every outcome is recorded under the policy that it concerns. */
export class Question {
  constructor(
    private readonly ledger: Ledger,
    private readonly pass: Pass,
    private readonly signal?: AbortSignal,
    private readonly approve = ledger.guard.settings.approve,
  ) {}

  /** For a framework's pause, whose one answer goes to all the policies that asked. */
  static requestFor([first, ...others]: readonly Entry[]): ApprovalRequest & { others?: object[] } {
    const reasons = others.map(({ result: { reasonCode, policyVersion, grounds } }) => ({
      reasonCode,
      policyVersion,
      ...grounds,
    }));
    return { ...requestOf(first as Entry), ...(reasons.length > 0 && { others: reasons }) };
  }

  /** Puts each ask to `approve`, and gives whether the call may run. A denial stops a run whose model can't be told of it. */
  async put(
    asks: readonly Entry[],
    canTellModel: boolean,
    approved: readonly Entry[] = [],
  ): Promise<boolean> {
    const { ledger, approve } = this;
    for (const asked of asks) {
      if (!approve) return this.stop(asked, refuse(asked.result, nobodyToAsk()));
      if (await this.answerOf("approve", asked, () => approve(requestOf(asked), ledger.context))) continue;
      if (!canTellModel) return this.stop(asked, refuse(asked.result, "[The call was denied.]"));
      await this.pass([asked.rule], { asking: "denied", known: new Map([[asked.rule, asked.result]]) });
      return false;
    }
    // The facts may have changed while someone was thinking, and with them the reason.
    const all = [...approved, ...asks];
    const approves: Subject["approves"] = (rule, { reasonCode }) =>
      all.some((each) => each.rule === rule && each.result.reasonCode === reasonCode);
    // A shadow policy has had its say on this call, and nobody was asked on its behalf.
    const policies = ledger.rules.tool_call.filter((rule) => isToolPolicy(rule) && !rule.shadow);
    const entries = await this.pass(policies, { asking: "approved", approves });
    if (entries.some(({ effect }) => effect === "denied")) return false;
    const again = asksAmong(entries);
    return again.length === 0 || this.put(again, canTellModel, all);
  }

  /** Uses up an approval that came with a resume, and stops the run if it has been used before. */
  async claim(decided: Entry, id: string): Promise<void> {
    const { guard, context } = this.ledger;
    const { claimApproval: claim } = guard.settings;
    if (
      !claim ||
      (await this.answerOf("claimApproval", decided, () => claim({ ...requestOf(decided), id }, context)))
    )
      return;
    await this.stop(
      decided,
      refuse({ ...decided.result, passed: false }, "[Its approval has been used already.]"),
    );
  }

  private async answerOf(option: string, asked: Entry, ask: () => unknown): Promise<boolean> {
    const { signal } = this;
    let why: CannotCheck;
    try {
      const answer = await unlessAborted(() => inScope(this.ledger.scope, ask), signal);
      if (typeof answer === "boolean") return answer;
      why = new CannotCheck(`the option ${option} gave ${typeof answer}; return ${advice.trueOrFalse}`);
    } catch (error) {
      signal?.throwIfAborted();
      why = new CannotCheck(`the option ${option} threw`, { cause: error });
    }
    // The policy did run, so its `onError` has no say.
    return this.stop(asked, {
      ...erroredResult(asked.rule, why, "block"),
      reasonCode: asked.result.reasonCode,
    });
  }

  private async stop({ rule }: Entry, result: GuardrailResult): Promise<false> {
    await this.pass([rule], { known: new Map([[rule, result]]) });
    return false;
  }
}

function unlessAborted(work: () => unknown, signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", reject);
    (async () => work())()
      .finally(() => signal?.removeEventListener("abort", reject))
      .then(resolve, reject);
  });
}
