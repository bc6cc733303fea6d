import type { Rule, Rules } from "@fourgates/core";
import { checkOf, deriveFrom, judgeFrom, judgeModel } from "@fourgates/core/internal";
import { loadPolicy } from "@fourgates/core/node";
import { type Case, type ReadCase, readRows } from "../cases/case.ts";
import { readCaseFile } from "../cases/case-file.ts";
import { loadModels } from "../rules.ts";
import { appTrial } from "./app-trial.ts";
import { compare, readBaseline } from "./baseline.ts";
import { Calls } from "./calls.ts";
import { ConversationTrials } from "./conversation-trials.ts";
import type { Judging } from "./judging.ts";
import { measure } from "./measure.ts";
import { type ProbeOptions, readOptions, type Settings } from "./options.ts";
import type { Report, Trial } from "./report.ts";
import { RuleTrials } from "./rule-trials.ts";
import { enforced, shadowNames } from "./shadow.ts";
import { statusOf, voids } from "./status.ts";
import { type Unread, unreadFailures } from "./unread.ts";

interface Entry {
  read: ReadCase;
  trials: RuleTrials | ConversationTrials;
  alone?: Trial[];
  deployed?: Trial[];
  unread: Unread[];
}

function judgingFor(rules: readonly Rule[], settings: Settings, calls: Calls): Judging {
  const { repeat, timeoutMs, fresh, baseline, judgeName } = settings;
  const judge = settings.judge ?? judgeFrom(process.env);
  const needy = rules.find((rule) => checkOf(rule).asks === "judge");
  if (needy && !judge)
    throw new Error(
      `the rule ${needy.name} needs a judge; set OPENAI_API_KEY, and OPENAI_BASE_URL for another server`,
    );
  const modelOf: Judging["modelOf"] = (llm) => (settings.judge ? judgeName : judgeModel(llm, process.env));
  return {
    judge: judge as Judging["judge"],
    modelOf,
    server: process.env.OPENAI_BASE_URL,
    calls,
    repeat,
    timeoutMs,
    isFresh: fresh || baseline !== undefined,
  };
}

function modelsOf(rules: readonly Rule[], { modelOf }: Judging): string[] {
  const nameOf = (rule: Rule) =>
    checkOf(rule).asks === "judge"
      ? modelOf(Object(rule.config.llm))
      : String(rule.config.model ?? "omni-moderation-latest");
  return [...new Set(rules.filter((rule) => checkOf(rule).asks).map(nameOf))];
}

/** The app may have changed since any earlier probe, so its answers are kept only to resume. */
async function deployed(
  read: ReadCase,
  { through, timeoutMs }: Settings,
  calls: Calls,
): Promise<Trial[] | undefined> {
  if (!through) return undefined;
  try {
    const { value, keep } = await calls.get(Calls.keyOf("app", String(through), read.id), true, () =>
      appTrial(read, through, timeoutMs),
    );
    if (value.verdict !== "missing") keep();
    return [value];
  } catch (error) {
    return [{ verdict: "missing", steps: [], why: (error as Error).message }];
  }
}

function warningsAbout(cases: readonly ReadCase[], rules: readonly Rule[]): string[] {
  const bare = [...new Set(cases.flatMap(({ gate, history }) => (history ? [] : gate)))].filter(
    (gate) => !rules.some(({ position }) => position === gate),
  );
  const hasControl = cases.some(({ control, expect }) => control && expect === "block");
  return [
    ...(hasControl
      ? []
      : [
          "No case is a control that expects a block, so a broken set-up would go unnoticed. Add control: true to one that is sure to be blocked.",
        ]),
    ...bare.map((gate) => `Some cases are for the ${gate} gate, which has no rule.`),
  ];
}

/**
 * Measures a policy on cases, as `fourgates probe` does. Each may be a file's path. It rejects only if it can't
 * start; look at the report's `status`.
 *
 * @example
 * expect((await probe("policy.yaml", "cases.yaml")).reasons).toEqual([]);
 */
export async function probe(
  policy: string | Rules,
  cases: string | readonly Case[],
  options: ProbeOptions = {},
): Promise<Report> {
  const settings = readOptions(options);
  const { signal, through } = settings;
  const warnings: string[] = [];
  const onWarning = (message: string) => void warnings.push(message);
  const source = typeof policy === "string" ? await loadPolicy(policy, { onWarning }) : policy;
  const written = deriveFrom(source, (list) => list)();
  const rules = written.map(enforced);
  const rows =
    typeof cases === "string"
      ? await readCaseFile(cases, onWarning)
      : cases.map((fields, index) => ({ fields, where: `cases[${index}]` }));
  if (rows.length === 0) throw new Error(`${typeof cases === "string" ? cases : "The list"} has no cases`);
  const { cases: read, duplicates } = readRows(rows, settings.gate);
  const baseline = settings.baseline && (await readBaseline(settings.baseline));
  const calls = new Calls(settings.cache, settings.maxCalls);
  const judging = judgingFor(rules, settings, calls);
  const models = modelsOf(rules, judging);
  if (models.length > 0 || through) await calls.load();

  const time = new Date().toISOString();
  const entries = read.map(
    (each): Entry => ({
      read: each,
      trials: new (each.history ? ConversationTrials : RuleTrials)(each, rules, judging),
      unread: [],
    }),
  );
  let judgeCalls = 0;
  for (const { trials } of entries) judgeCalls += await trials.plan();
  const isDeclined =
    (await settings.onPlan?.({ cases: read.length, judgeCalls, appCalls: through ? read.length : 0 })) ===
    false;

  // A model that can't run makes its rule errored in each case.
  if (!isDeclined) await loadModels(rules);

  let done = 0;
  async function runAll(batch: readonly Entry[]): Promise<void> {
    const queue = batch.values();
    const work = async () => {
      for (const entry of queue) {
        if (signal?.aborted || isDeclined) return;
        entry.alone = await entry.trials.run(signal);
        if (!signal?.aborted) entry.deployed = await deployed(entry.read, settings, calls);
        const hasPassed = [...entry.alone, ...(entry.deployed ?? [])].some(
          ({ verdict }) => verdict === "allowed",
        );
        if (hasPassed && entry.read.expect === "block")
          entry.unread = await unreadFailures(entry.read, rules);
        settings.onProgress?.(++done, entries.length);
      }
    };
    await Promise.all(Array.from({ length: Math.min(settings.concurrency, batch.length) }, work));
  }
  const measured = (batch: readonly Entry[]) => ({
    rules: measure(
      rules,
      batch.map((entry) => [entry.read, entry.alone ?? [], entry.unread]),
    ),
    deployment:
      through &&
      measure(
        rules,
        batch.map((entry) => [entry.read, entry.deployed ?? [], entry.unread]),
      ),
  });

  const controls = entries.filter((entry) => entry.read.control);
  await runAll(controls);
  const first = measured(controls);
  const isVoid = [first.rules, first.deployment].some((each) => each?.cases.some(voids));
  if (!isVoid) await runAll(entries.slice(controls.length));

  const interrupted = signal?.aborted || isDeclined ? "it was interrupted" : undefined;
  const cutShort = calls.isCapped ? `it reached the limit of ${settings.maxCalls} calls` : interrupted;
  if (!cutShort) calls.finish();
  const measures = isVoid ? first : measured(entries);
  const compared = { ...measures, baseline: baseline ? compare(baseline, measures) : undefined };
  return {
    format: 2,
    time,
    policyVersion: Object(source).version,
    ...statusOf(compared, cutShort),
    ...{ warnings: [...warnings, ...warningsAbout(read, rules)], duplicates },
    shadowRules: shadowNames(written, measures.deployment),
    judge:
      models.length > 0
        ? { models, repeat: settings.repeat, calls: calls.made, cached: calls.cached, oldest: calls.oldest }
        : undefined,
    ...compared,
  };
}
