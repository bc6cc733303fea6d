import { CannotCheck } from "../cannot-check.ts";
import { isToolPolicy } from "../checks/rule-types.ts";
import { snapshot } from "../payload/snapshot.ts";
import type { Rule } from "../rules/rule.ts";
import { NOBODY_TO_ASK } from "./harness-halts.ts";
import type { Entry, Ledger } from "./ledger.ts";
import type { ApprovalRequest } from "./options.ts";
import { erroredResult, type GuardrailResult, refuse } from "./result.ts";
import { inScope } from "./scope.ts";
import type { Subject } from "./subject.ts";

/** Passes the call through some rules again, with these changes, and throws if one stops it. */
export type Pass = (rules: readonly Rule[], changes: Pick<Subject, "asking" | "known">) => Promise<unknown>;

/** A tool policy's `ask`, and what each answer to it leads to. Every outcome is recorded under that policy. */
export class Question {
  constructor(
    private readonly asked: Entry,
    private readonly ledger: Ledger,
    private readonly pass: Pass,
    private readonly signal?: AbortSignal,
  ) {}

  get request(): ApprovalRequest {
    const { subject, result } = this.asked;
    return {
      tool: subject.toolName as string,
      arguments: snapshot(Object(subject.value).arguments) as ApprovalRequest["arguments"],
      reasonCode: result.reasonCode as string,
      policyVersion: result.policyVersion as string,
    };
  }

  /** Asks the guard's `approve`, and gives whether the call may run. A denial stops a run whose model can't be told of it. */
  async put(canTellModel: boolean): Promise<boolean> {
    const { ledger, asked } = this;
    const { approve } = ledger.guard.settings;
    if (!approve) return this.stop(refuse(asked.result, NOBODY_TO_ASK));
    if (await this.answerOf("approve", () => approve(this.request, ledger.context))) {
      // The facts may have changed while someone was thinking.
      await this.pass(ledger.rules.tool_call.filter(isToolPolicy), { asking: "approved" });
      return true;
    }
    if (!canTellModel) return this.stop(refuse(asked.result, "[The call was denied.]"));
    await this.pass([asked.rule], { asking: "denied", known: new Map([[asked.rule, asked.result]]) });
    return false;
  }

  /** Uses up an approval that came with a resume, and stops the run if it has been used before. */
  async claim(id: string): Promise<void> {
    const { guard, context } = this.ledger;
    const { claimApproval: claim } = guard.settings;
    if (!claim || (await this.answerOf("claimApproval", () => claim({ ...this.request, id }, context))))
      return;
    await this.stop(refuse({ ...this.asked.result, passed: false }, "[Its approval has been used already.]"));
  }

  private async answerOf(option: string, ask: () => unknown): Promise<boolean> {
    const { signal, asked } = this;
    let why: CannotCheck;
    try {
      const answer = await unlessAborted(() => inScope(this.ledger.scope, ask), signal);
      if (typeof answer === "boolean") return answer;
      why = new CannotCheck(`the option ${option} gave ${typeof answer}; return true or false`);
    } catch (error) {
      signal?.throwIfAborted();
      why = new CannotCheck(`the option ${option} threw`, { cause: error });
    }
    // The policy did run, so its `onError` has no say.
    return this.stop({ ...erroredResult(asked.rule, why, "block"), reasonCode: asked.result.reasonCode });
  }

  private async stop(result: GuardrailResult): Promise<false> {
    const { rule } = this.asked;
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
