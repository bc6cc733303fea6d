import { isPseudonymizer, POSITIONS, type Position, type Rule, type Rules } from "../model/rule.ts";
import { refuseMisplaced, sealRule } from "../rules/guardrail.ts";
import { deriveFrom } from "../rules/lists.ts";
import { ruleToJSON, type SerializedRule } from "../rules/serialized.ts";
import { type ChooseRules, chosenBy } from "./chosen-rules.ts";
import { drain, linkFirings } from "./collect.ts";
import type { Firing } from "./firing.ts";
import { type GuardState, Ledger } from "./ledger.ts";
import { type GuardOptions, readOptions, type Settings } from "./options.ts";
import { passOwnGate, subjectOf } from "./own-gate.ts";
import { type CallModel, runLoop } from "./reask.ts";
import type { GuardrailResult } from "./result.ts";
import { currentScope } from "./scope.ts";
import { inShadow } from "./shadow.ts";

export interface GateOutcome<T> {
  /** The blocking rules' results in order, then the observers'. Shadow rules have none here. */
  results: GuardrailResult[];
  /** The payload to carry on with. An override replaces a structured one with a string. */
  data: T;
  modified: boolean;
}

/** A set of rules with its options. One guard serves any number of concurrent runs. */
export interface Guard {
  /**
   * Runs one gate, and applies block, warn, mask and override. A block or a reask throws
   * `GuardrailBlockedError`. At `tool_call` pass `{ tool, arguments }`; at `tool_result`, name the tool.
   */
  check<T>(position: Position, payload: T, about?: { tool?: string }): Promise<GateOutcome<T>>;
  /** Guards one exchange with a model, and applies all five actions, re-asking included. */
  run(text: string, callModel: CallModel): Promise<{ output: string; firings: Firing[] }>;
  /** Waits for the observers, shadow rules and `onFiring` calls that are still running. */
  flush(): Promise<void>;
  /** The guard as a policy file, without the rules that came from a control plane. Chosen rules need a context. */
  toJSON(): { guardrails: SerializedRule[] };
}

const STATE = Symbol.for("fourgates.guard");

export function stateOf(guard: Guard): GuardState {
  const state = (guard as { [STATE]?: GuardState } | undefined)?.[STATE];
  if (!state) throw new TypeError("Expected a guard; make one from your rules with createGuard(rules)");
  return state;
}

/** Stands for a run's guard in a `Run`, with the rules and labels that were chosen for that run. */
export function guardAsIn({ guard, rules, labels }: Ledger): Guard {
  const state: GuardState = { ...guard, rules: () => rules, settings: { ...guard.settings, labels } };
  return Object.defineProperty({} as Guard, STATE, { value: state });
}

/** Throws a TypeError unless this is a guard, so that a mistake shows where it was made and not at the first run. */
export function requireGuard(guard: Guard): void {
  stateOf(guard);
}

/** A rule travels with the guard's options that it doesn't set itself. */
function withOptionsOf({ rewrite, reply, concurrent }: Settings, rule: Rule): Rule {
  return sealRule({
    ...rule,
    rewrite: rule.rewrite ?? rewrite,
    reply: rule.reply ?? reply,
    concurrent: rule.concurrent ?? concurrent,
  });
}

function arrange(list: Rule[]) {
  list.forEach(refuseMisplaced);
  // They stand before each request, and not at a gate.
  const pseudonymizers = list.filter(isPseudonymizer);
  const judging = list.filter((rule) => !isPseudonymizer(rule));
  const byGate = POSITIONS.map((gate) => [gate, judging.filter(({ position }) => position === gate)]);
  return { list, byGate: { ...Object.fromEntries(byGate), pseudonymizers } };
}

/**
 * Makes a guard from rules and policies, nested in lists to any depth. A mistyped option throws a TypeError.
 * In their place, a function of the context can choose them, once for each run. If that fails, the run is stopped.
 *
 * @example
 * const guard = createGuard([guardrail({ name: "short", position: "input", fn: (text) => text.length < 4000 })]);
 * const { data } = await guard.check("input", text);
 */
export function createGuard(rules: Rules | ChooseRules, options?: GuardOptions): Guard {
  const settings = readOptions(options);
  const arranged = (list: Rule[]) => arrange(settings.shadow ? list.map(inShadow) : list);
  const areChosen = typeof rules === "function";
  const current = areChosen ? chosenBy(rules, arranged) : deriveFrom(rules, arranged);
  const state: GuardState = {
    rules: (context) => current(context).byGate,
    areChosen,
    settings,
    pending: new Set(),
  };

  const guard: Guard = {
    async check<T>(position: Position, payload: T, about?: { tool?: string }) {
      if (!POSITIONS.includes(position)) {
        throw new TypeError(`The position must be one of ${POSITIONS.join(", ")}`);
      }
      const ledger = new Ledger(state);
      const subject = subjectOf(position, payload, about?.tool);
      const entries = await passOwnGate(ledger, position, [subject]);
      const results = entries.map(({ result }) => result);
      const modified = entries.some(({ effect }) => effect === "rewritten");
      return linkFirings({ results, data: subject.value as T, modified }, ledger.settled);
    },
    run: (text, callModel) => runLoop(new Ledger(state), text, callModel),
    async flush() {
      await drain(state.pending);
      await Promise.all((state.settings.onFiring ?? []).map(async (sink) => Object(sink).flush?.()));
    },
    toJSON() {
      const { context } = currentScope();
      if (areChosen && !context)
        throw new TypeError(
          "This guard's rules depend on the context, so serialize it inside withGuardrailContext",
        );
      const own = current(context ?? {}).list.filter(({ origin }) => origin !== "plane");
      return { guardrails: own.map((rule) => ruleToJSON(withOptionsOf(state.settings, rule))) };
    },
  };
  return Object.defineProperty(guard, STATE, { value: state });
}

/** Runs the rules of one gate once, as `createGuard(rules, options).check(position, payload)` does. */
export async function executeGuardrails<T>(
  rules: Rules,
  payload: T,
  position: Position,
  { tool, ...options }: GuardOptions & { tool?: string } = {},
): Promise<GateOutcome<T>> {
  return createGuard(rules, options).check(position, payload, { tool });
}
