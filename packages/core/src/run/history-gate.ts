// The gates for messages on their way to a model. Within a run, nothing is judged twice.
import { isToolPolicy } from "../checks/rule-types.ts";
import { isStandIn } from "../engine/chosen-rules.ts";
import type { Site } from "../engine/ledger.ts";
import type { Subject } from "../engine/subject.ts";
import { POSITIONS, type Position, type Rule } from "../model/rule.ts";
import { replyOf, wouldRewrite } from "./carry-on.ts";
import { asRewritten, type MessagePart, partsOf } from "./message-subjects.ts";
import { inputSubject, type Message, type PlacedMessage, placeMessages } from "./messages.ts";
import { screeningOf } from "./screen.ts";
import type { RunState } from "./state.ts";
import { repliesOf, stoppedTurns } from "./stopped-turns.ts";

interface Pending extends PlacedMessage {
  /** What the run has seen of it is left out. */
  skipsSeen: boolean;
}

/** Judges the messages that the caller supplied, each at its gate. A run may be handed them twice. */
export async function judgeSupplied(run: RunState, messages: readonly Message[], site: Site): Promise<void> {
  const skipsSeen = run.transcript.hasTexts;
  const pending = placeMessages(messages).map((message) => ({
    ...message,
    skipsSeen,
    screened: skipsSeen ? undefined : screeningOf(run.ledger, message),
  }));
  await judgeMessages(run, pending, site);
}

/**
 * Judges what has turned up in a model's prompt since: a downloaded attachment, a message added between
 * steps, or a result that didn't come through a guarded tool. `resultSite` is for the new results.
 */
export async function judgePrompt(
  run: RunState,
  prompt: readonly Message[],
  site: Site,
  resultSite: Site,
): Promise<void> {
  const pending = placeMessages(prompt).map((message) => ({
    ...message,
    skipsSeen: true,
    isNew: message.isNew || run.transcript.hasSentRequest,
  }));
  await judgeMessages(run, pending, site, resultSite);
  run.transcript.hasSentRequest = true;
}

/** Judges messages that an agent shows after the fact, such as calls that met no guarded tool. */
export function judgeShown(run: RunState, messages: readonly Message[], site: Site): Promise<void> {
  const pending = placeMessages(messages).map((message) => ({ ...message, skipsSeen: true, isNew: false }));
  return judgeMessages(run, pending, site);
}

const isSupplied = ({ position }: Rule) => position === "input" || position === "tool_result";

function isSeen({ transcript }: RunState, message: Message, { position, index }: MessagePart): boolean {
  if (index === undefined) return message.texts.every((item) => transcript.hasText(message.role, item));
  const part = (position === "tool_call" ? message.calls : message.results)?.[index];
  return part !== undefined && transcript.hasToolPart(part);
}

/** Which rules read a part, as `Subject.kind` says. Null if none does. */
function kindOf(message: PlacedMessage, { position, index }: MessagePart): Subject["kind"] | null {
  if (position === "input") {
    const subject = inputSubject(message);
    return subject ? subject.kind : null;
  }
  return position === "tool_result" && (message.isNew || index === undefined) ? undefined : "past";
}

async function judgeMessages(
  run: RunState,
  given: readonly Pending[],
  site: Site,
  resultSite = site,
): Promise<void> {
  const { ledger, transcript } = run;
  // A tool policy judges only calls that are about to run.
  if (POSITIONS.every((gate) => run.rulesAt(gate).every(isToolPolicy))) return;
  const messages = given.map((message) => transcript.rewrites.apply(message));
  const sources = messages.map(({ source }) => source?.value);
  const stopped = site.canReply ? stoppedTurns(run, given) : undefined;
  const stoppedIfEnforced = new Map(
    POSITIONS.flatMap((gate) => (stopped ? run.rulesAt(gate) : []))
      .filter(({ shadow, reply }) => shadow && reply !== undefined)
      .map((rule) => [rule, stoppedTurns(run, given, rule)]),
  );
  const together = Object.fromEntries(POSITIONS.map((gate) => [gate, []])) as unknown as Record<
    Position,
    Subject[]
  >;
  const replies = stopped?.size ? repliesOf(run) : [];
  const newResults: Subject[][] = [];
  const afterwards: (() => void)[] = [];
  for (const [index, message] of messages.entries()) {
    const { role, texts, place } = message;
    if (role === "system") run.facts.systemTexts?.add(texts.map(({ text }) => text).join("\n"));
    const wasStopped = stopped?.has(given[index] as Message) === true;
    // The caller keeps what it sent or was shown, so a rule that kept that from the model once has to do so on every turn.
    const isAlsoReadBy = (rule: Rule) =>
      (wasStopped || stoppedIfEnforced.get(rule)?.has(given[index] as Message)) &&
      replyOf(rule, ledger) !== undefined
        ? isSupplied(rule) || (rule.position === "output" && run.streamModeOf(rule) !== "hold")
        : isSupplied(rule) && site.canRewrite === true && wouldRewrite(rule, ledger);
    const isOurReply =
      wasStopped && role === "assistant" && texts.every(({ text }) => replies.includes(text));
    for (const part of partsOf(message)) {
      const kind = message.skipsSeen && isSeen(run, message, part) ? null : kindOf(message, part);
      if (
        kind === null ||
        (isOurReply && part.position === "output") ||
        run.rulesAt(part.position).length === 0
      )
        continue;
      const withhold = kind === "past" ? part.withhold : undefined;
      for (const subject of part.subjects) Object.assign(subject, { kind, place, withhold, isAlsoReadBy });
      if (part.position === "tool_result" && kind === undefined) newResults.push(part.subjects);
      else together[part.position].push(...part.subjects);
      afterwards.push(transcript.rewrites.watch(part));
    }
  }

  for (const gate of ["input", "output", "tool_call", "tool_result"] as const)
    await run.judge(gate, together[gate], site);
  for (const subjects of newResults) await run.judge("tool_result", subjects, resultSite);
  // A run whose rules are unknown goes no further, even if nothing here was for a rule to read.
  const standIn = run.rulesAt("input").find(isStandIn);
  if (standIn) await run.judge([standIn], [{ value: "" }], site);

  for (const note of afterwards) note();
  messages.forEach((message, index) => {
    const {
      role,
      texts,
      calls = [],
      results = [],
    } = message.source?.value === sources[index] ? message : asRewritten(message);
    for (const item of texts) transcript.addText(role, item);
    for (const part of [...calls, ...results]) transcript.addToolPart(part);
  });
}
