// A tool may yield its whole message so far, again and again. Judging every copy would cost the square of its length.
import { checkOf } from "../checks/rule-types.ts";
import { enforces, isShadow } from "../model/rule.ts";
import { coversTool } from "../model/tool-scope.ts";
import { snapshot } from "../payload/snapshot.ts";
import type { ToolCall } from "./messages.ts";
import type { RunState } from "./state.ts";
import { changeBetween } from "./update-change.ts";

/** After how many more updates a growing message is judged again, as a share of those so far, and after what silence. */
const FOR_SCANNERS = { share: 1 / 16, silenceMs: 50 };
const FOR_VERDICTS = { share: 1, silenceMs: 2000 };

async function outlasts(work: Promise<unknown>, milliseconds: number): Promise<boolean> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, milliseconds, true);
  });
  // What waits is shown before the tool's error, as it would be without us.
  return Promise.race([
    work.then(
      () => false,
      () => true,
    ),
    late,
  ]).finally(() => clearTimeout(timer));
}

interface Updates {
  next(): Promise<IteratorResult<unknown>>;
  /** `tails` are the ends of the updates that waited for this one. It gives the update as it has passed. */
  judge(update: unknown, tails: string[]): Promise<unknown>;
}

/**
 * Yields a tool's updates once they have passed. Of those that only add to the one before, ever fewer are judged.
 * Under scanners the others wait for a later one that holds all their text. Under any other rule they are left out.
 */
export async function* judgedUpdates(
  run: RunState,
  { tool, toolAlias }: ToolCall,
  { next, judge }: Updates,
): AsyncGenerator<unknown, { returned: unknown; last: unknown }> {
  const rules = run.rulesAt("tool_result").filter((rule) => coversTool(rule, tool, toolAlias));
  const holds = rules.some(enforces);
  // A shadow rule has no say in which updates are shown, or in which of them another rule reads.
  const pacing = rules.every(isShadow) ? rules : rules.filter((rule) => !rule.shadow);
  const areScanners = pacing.every((rule) => checkOf(rule).stream);
  // An update that has waited would show what a later one has had rewritten.
  const mayWait = areScanners && !run.rewritesAt("tool_result");
  let passed: unknown;
  let { share, silenceMs } = areScanners ? FOR_SCANNERS : FOR_VERDICTS;
  let waiting: unknown[] = [];
  const tails: string[] = [];
  let [last, count, due]: [unknown, number, number] = [undefined, 0, 0];

  async function release(): Promise<unknown[]> {
    const updates = waiting.splice(0);
    if (updates.length === 0) return [];
    passed = await judge(updates.pop(), tails.splice(0));
    return holds ? [...updates, passed] : [];
  }

  for (;;) {
    const coming = next();
    if (waiting.length > 0 && (await outlasts(coming, silenceMs))) {
      if (!areScanners) silenceMs *= 2;
      yield* await release();
    }
    const { done, value } = await coming;
    const update = snapshot(value);
    const change = changeBetween(last, update);
    const addsOnly = !done && change.lost === 0 && change.hasGrown;
    if (!addsOnly) yield* await release();
    else if (change.hasNewCount || !mayWait) waiting = [];
    else if (waiting.length > 0) tails.push(...change.tails);
    // A long message of which only a little has changed, such as its state, is still the same message.
    if (!addsOnly && change.kept < 64 + 16 * change.lost) count = due = 0;
    if (done) return { returned: update, last: passed };
    last = update;
    waiting.push(update);
    if (++count >= due || !addsOnly) {
      if (count >= due) due = count + Math.floor(count * share);
      yield* await release();
    }
    if (!holds) yield update;
  }
}
