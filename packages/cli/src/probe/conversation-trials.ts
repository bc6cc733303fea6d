import { AsyncLocalStorage } from "node:async_hooks";
import {
  createGuard,
  type Firing,
  type GuardrailResult,
  type Rule,
  withGuardrailContext,
} from "@fourgates/core";
import { Run, type Site } from "@fourgates/core/adapter";
import { checkOf, currentScope, inScope, runHiding, sealRule } from "@fourgates/core/internal";
import { createNoopMeter } from "@opentelemetry/api";
import type { ReadCase } from "../cases/case.ts";
import { pseudonymsOf, silentTracer } from "../trial.ts";
import { type Get, type Judging, keptJudge, moderationKey } from "./judging.ts";
import { replay } from "./replay.ts";
import type { Step, Trial } from "./report.ts";
import { messageIn, stepOf, trialOf, verdictFor } from "./steps.ts";

interface Said {
  rule: Rule;
  firing: Firing;
  result: GuardrailResult;
  text: string;
}

/** For the rule that is running: the functions that keep its paid answers, once they have led to a verdict. */
const keeps = new AsyncLocalStorage<(() => void)[]>();

/** `onFiring` gets a copy of a firing, and for a tool policy gets it late. */
const keyOf = ({ name, position, time, durationMs }: Firing) => `${position} ${name} ${time} ${durationMs}`;

/** One conversation against the rules alone, in a run of its own for each trial. */
export class ConversationTrials {
  private readonly rules: readonly Rule[];

  constructor(
    private readonly read: ReadCase,
    all: readonly Rule[],
    private readonly judging: Judging,
  ) {
    // A case has no cost.
    this.rules = all.filter((rule) => checkOf(rule).reads !== "usage");
  }

  /** The most calls that `run` could make. A call that isn't kept is counted, and taken for a pass. */
  async plan(): Promise<number> {
    const { calls, repeat, isFresh } = this.judging;
    const paid = this.rules.filter((rule) => checkOf(rule).asks);
    const rules = [
      ...this.rules.filter((rule) => checkOf(rule).hides),
      ...paid.map((rule) => sealRule({ ...rule, onError: "allow" })),
    ];
    let count = 0;
    for (let turn = 0; turn < repeat && paid.length > 0; turn++) {
      await this.play(rules, turn, async (key) => {
        const kept = calls.peek(key, isFresh);
        if (kept) return kept.value as never;
        count++;
        throw new Error("planned");
      });
    }
    return count;
  }

  async run(signal: AbortSignal | undefined): Promise<Trial[]> {
    const { calls, repeat, isFresh } = this.judging;
    // Core starts observers together, but a case may have only one paid call under way.
    let queue: Promise<unknown> = Promise.resolve();
    const get: Get = async (key, call) => {
      const asked = queue.then(() => calls.get(key, isFresh, call));
      queue = asked.catch(() => {});
      const { value, keep } = await asked;
      keeps.getStore()?.push(keep);
      return value;
    };
    const trials: Trial[] = [];
    for (let turn = 0; turn < repeat && !signal?.aborted; turn++) {
      const said = await this.play(this.rules, turn, get);
      trials.push(this.trialFrom(said));
      if (!this.rules.some((rule) => checkOf(rule).asks && said.some((each) => each.rule.name === rule.name)))
        break;
    }
    return trials;
  }

  private trialFrom(said: readonly Said[]): Trial {
    // Placeholders keep nothing from going on.
    const judged = said.filter(({ rule, result }) => result.errored || !checkOf(rule).hides);
    const steps = judged.map((each): Step => {
      const step = stepOf(each, verdictFor(each.result.errored, each.firing.effect), this.read.category);
      return step.verdict === "passed" ? step : { ...step, text: each.text };
    });
    const errored = judged.find(({ rule, result }) => rule.blocking && result.errored);
    return errored ? { verdict: "missing", steps, why: messageIn(errored.result) } : trialOf(steps);
  }

  /** A guard has no hook for a moderation call, so a code rule makes it, where it can be counted and kept. */
  private keptModeration(rule: Rule, turn: number, get: Get): Rule {
    const limits = { timeoutMs: this.judging.timeoutMs };
    const fn: Rule["fn"] = async (text) => {
      const { passed, errored, message, score, threshold, metadata } = await get(
        moderationKey(this.judging, rule, text, turn),
        () => runHiding(pseudonymsOf(this.rules)?.hideFromService, rule, text, { limits }),
      );
      if (errored) throw new Error(String(metadata.error));
      return { passed, message: message ?? undefined, score: score ?? undefined, threshold, metadata };
    };
    return sealRule({ ...rule, config: {}, fn });
  }

  private async play(rules: readonly Rule[], turn: number, get: Get): Promise<Said[]> {
    const originals = new Map(
      rules.map((rule) => [
        checkOf(rule).asks === "moderation" ? this.keptModeration(rule, turn, get) : rule,
        rule,
      ]),
    );
    const locals = new Map<string, Pick<Said, "text" | "result">>();
    const guard = createGuard([...originals.keys()], {
      judge: keptJudge(this.judging, turn, get),
      limits: { timeoutMs: this.judging.timeoutMs },
      tracer: silentTracer,
      meter: createNoopMeter(),
      onFiring: (firing, local) => void locals.set(keyOf(firing), local),
    });
    const fired: Pick<Said, "rule" | "firing">[] = [];
    let starting: (() => void)[] = [];
    const site: Site = {
      canRewrite: true,
      canReply: true,
      watch(rule) {
        const own: typeof starting = [];
        starting = own;
        return (firing) => {
          fired.push({ rule: originals.get(rule) ?? rule, firing });
          return firing.errored ? undefined : void own.forEach((keep) => void keep());
        };
      },
      around: (check) => keeps.run(starting, check),
    };
    // A trial is no run of the app, so nobody collects its firings.
    const run = inScope({ ...currentScope(), collectors: [] }, () =>
      this.read.context ? withGuardrailContext(this.read.context, () => new Run(guard)) : new Run(guard),
    );
    try {
      await replay(this.read, run, site);
    } catch (error) {
      if (!run.stop) throw error;
    }
    run.noteSkipped();
    await guard.flush();
    return fired.flatMap((each) => {
      const local = locals.get(keyOf(each.firing));
      return local ? { ...each, ...local } : [];
    });
  }
}
