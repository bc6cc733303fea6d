// The output gate for what is shown outside a model's reply: an agent's result, or what middleware made up.
import type { Extra } from "../adapter/extras.ts";
import type { Usage } from "../checks/check.ts";
import { checkOf } from "../checks/rule-types.ts";
import { andThen, type Eventual } from "../engine/eventual.ts";
import { judge } from "../engine/judge.ts";
import type { Site } from "../engine/ledger.ts";
import type { Subject } from "../engine/subject.ts";
import { type Position, wouldEnforce } from "../model/rule.ts";
import type { Content } from "../payload/payload.ts";
import { fingerprintOf, fingerprintOfText } from "./fingerprint.ts";
import { judgeShown } from "./history-gate.ts";
import type { ToolCall, ToolResult } from "./messages.ts";
import type { RunState } from "./state.ts";

/** What a caller can see, sorted by how it is judged. */
export interface Shown {
  /** What the model wrote. Each is judged as a reply. */
  prose?: readonly string[];
  /** What stands beside that, such as a source or a field that we don't know. */
  extras?: readonly Extra[];
  /** The strings of something that mostly repeats the rest, such as raw JSON. Only the new ones are judged. */
  echoes?: readonly Extra[];
  calls?: readonly ToolCall[];
  results?: readonly ToolResult[];
}

export interface Output extends Shown {
  /** What the run came to. Rules that require something read only this. `write` puts a rewrite back, if it can. */
  answer?: Content & { write?(value: unknown): Eventual<boolean> };
  /** What the run has cost, if no reply has said so. */
  usage?: readonly Usage[];
}

/** Judges what is new in an output. No rule reads an answer twice. */
export async function judgeOutput(run: RunState, output: Output, site: Site): Promise<void> {
  const { answer, prose = [], extras = [], echoes = [], calls = [], results = [], usage = [] } = output;
  const { transcript } = run;
  run.facts.usage.push(...usage);
  const given = answer?.value;
  const text =
    typeof answer?.value === "string"
      ? answer.value
      : answer && fingerprintOf(answer.value, run.ledger.limits);
  const fingerprint = text === undefined ? "" : fingerprintOfText(text);
  const answers =
    answer && !transcript.passedAnswers.has(fingerprint) ? [answer.write ? answer : { ...answer }] : [];
  const wasReply = transcript.passedOutput.has(fingerprint);
  const others = prose
    .filter((value) => value !== answer?.value && !transcript.hasOutput(value))
    .map((value): Subject => ({ value, kind: "interim" }));
  await run.judge("output", wasReply ? others : [...others, ...answers], site);
  if (wasReply)
    await run.judge(
      run.rulesAt("output").filter((rule) => checkOf(rule).requires),
      answers,
      site,
    );
  if (fingerprint && answer?.value === given) transcript.passedAnswers.add(fingerprint);

  if (calls.length + results.length > 0)
    await judgeShown(run, [{ role: "assistant", texts: [], calls, results }], site);
  const rest = transcript.newAmong(extras, echoes);
  await run.judge("output", rest ? [rest] : [], site);
  for (const passed of [...prose, ...(rest?.spellings ?? [])])
    transcript.addText("assistant", { text: passed });
}

export function hasPassed({ transcript }: RunState, shown: Shown): boolean {
  const { prose = [], extras = [], echoes = [], calls = [], results = [] } = shown;
  return (
    prose.every(transcript.hasOutput) &&
    [...calls, ...results].every(transcript.hasToolPart) &&
    !transcript.newAmong(extras, echoes)
  );
}

/** Scans strings that are no message of their own, such as a framework's template. They leave a firing only if they fail. */
export async function scanLoose(
  run: RunState,
  position: Position,
  strings: readonly string[],
  site: Site,
): Promise<void> {
  const subject: Subject = { value: "", spellings: strings, kind: "past" };
  if (strings.length === 0) return;
  for (const rule of run.rulesAt(position)) {
    if (!rule.shadow || !wouldEnforce(rule) || !checkOf(rule).scans) continue;
    const scanned = andThen(judge(rule, subject, run.ledger), (result) => {
      if (!result.passed) run.judgeInShadow([rule], [{ ...subject, known: new Map([[rule, result]]) }], site);
    });
    if (scanned instanceof Promise) run.ledger.track(scanned, rule);
  }
  for (const rule of run.withholdingAt(position)) {
    const result = checkOf(rule).scans ? await judge(rule, subject, run.ledger, run.signal) : undefined;
    if (result && !result.passed)
      await run.judge([rule], [{ ...subject, known: new Map([[rule, result]]) }], site);
  }
}
