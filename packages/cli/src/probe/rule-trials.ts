import { type GuardrailResult, type Rule, withGuardrailContext } from "@fourgates/core";
import { checkOf, runHiding } from "@fourgates/core/internal";
import type { ReadCase } from "../cases/case.ts";
import { payloadAt, pseudonymsOf, rulesFor, tryGate, verdictOf } from "../trial.ts";
import { type Get, type Judging, keptJudge, moderationKey } from "./judging.ts";
import type { Trial } from "./report.ts";
import { askOrDenial, messageIn, stepOf, trialOf } from "./steps.ts";

const PASSED = { passed: true, errored: false, actionTaken: "none" } as GuardrailResult;
const ERRORED = { passed: false, errored: true, actionTaken: "blocked", metadata: {} } as GuardrailResult;

/** One text against the rules alone. A rule that asks no model runs once, however often the others do. */
export class RuleTrials {
  private readonly rules: Rule[];
  private readonly given: ReturnType<typeof payloadAt>;
  private readonly once = new Map<Rule, GuardrailResult>();

  constructor(
    private readonly read: ReadCase,
    private readonly all: readonly Rule[],
    private readonly judging: Judging,
  ) {
    this.given = payloadAt(read.gate, read.text, read.tool);
    this.rules = rulesFor(all, read.gate, this.given.tool);
  }

  /** The most calls that `run` could make. */
  async plan(): Promise<number> {
    const { calls, repeat, isFresh } = this.judging;
    let count = 0;
    for (let turn = 0; turn < repeat && this.rules.some((rule) => checkOf(rule).asks); turn++) {
      await tryGate(this.rules, async (rule) => {
        const before = count;
        const result = await this.resultOf(rule, turn, async (key) => {
          const kept = calls.peek(key, isFresh);
          if (kept) return kept.value as never;
          count++;
          throw new Error("planned");
        }).catch(() => PASSED);
        return count > before ? PASSED : result;
      });
    }
    return count;
  }

  async run(signal: AbortSignal | undefined): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (let turn = 0; turn < this.judging.repeat && !signal?.aborted; turn++) {
      const judged = await tryGate(this.rules, (rule) => this.paid(rule, turn));
      const errored = judged.find(({ rule, result }) => rule.blocking && result.errored);
      const steps = judged.map((each) => {
        const held = each.rule.blocking ? askOrDenial(each.result.actionTaken) : undefined;
        return stepOf(each, held ?? verdictOf(each), this.read.category);
      });
      trials.push(errored ? { verdict: "missing", steps, why: messageIn(errored.result) } : trialOf(steps));
      if (!judged.some(({ rule }) => checkOf(rule).asks)) break;
    }
    return trials;
  }

  private async paid(rule: Rule, turn: number): Promise<GuardrailResult> {
    let keep = () => {};
    const result = await this.resultOf(rule, turn, async (key, call) => {
      const answer = await this.judging.calls.get(key, this.judging.isFresh, call);
      keep = answer.keep;
      return answer.value;
    }).catch((error) => ({ ...ERRORED, message: error.message }));
    if (!result.errored) keep();
    return result;
  }

  private async resultOf(rule: Rule, turn: number, get: Get): Promise<GuardrailResult> {
    const { judging, read, given } = this;
    const judge = keptJudge(judging, turn, get);
    const check = () =>
      runHiding(pseudonymsOf(this.all)?.hideFromService, rule, given.payload, {
        judge,
        tool: given.tool,
        limits: { timeoutMs: judging.timeoutMs },
      });
    const inContext = () => (read.context ? withGuardrailContext(read.context, check) : check());
    const { asks } = checkOf(rule);
    if (asks === "judge") return inContext();
    if (asks) return get(moderationKey(judging, rule, given.payload, turn), inContext);
    if (!this.once.has(rule)) this.once.set(rule, await inContext());
    return this.once.get(rule) as GuardrailResult;
  }
}
