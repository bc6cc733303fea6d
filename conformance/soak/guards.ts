import { setTimeout } from "node:timers/promises";
import { createGuard, type Firing, type Guard, type GuardOptions, type Judge } from "@fourgates/core";
import type { Plan } from "./plan.ts";
import { rulesIn } from "./rules.ts";
import { friendlyReplyOf, JUDGE_CUES, runsIn, stopIn, UNMASKED } from "./texts.ts";
import type { World } from "./world.ts";

/** Only for the runs whose judge or policy stalls: in a busy process a healthy one misses it now and then. */
const TIMEOUT_MS = 250;

function judgeIn(world: World): Judge {
  return async ({ user }) => {
    // A reply that was cut, or a window of it, may end before it has named its run.
    if (runsIn(user).length === 0) return "PASS";
    const plan = world.planIn(user);
    world.expectNoAddress(plan, user, "a judge");
    world.expectClean(plan, user, "to a judge", [UNMASKED]);
    if (plan.judging === "sentence" && !user.includes("for more.")) world.tookEffect("sentences", plan.id);
    await setTimeout(2);
    if (!user.includes(JUDGE_CUES.stalls)) return user.includes(JUDGE_CUES.fails) ? "FAIL" : "PASS";
    if (plan.aborts === "judge") world.live.get(plan.id)?.abort();
    return new Promise(() => {});
  };
}

function noteFeatureIn(world: World, { name, effect, toolName, labels }: Firing): void {
  if (name === "mask" && effect === "rewritten") world.tookEffect("masks", labels?.run);
  if (name === "flow" && toolName === "mail") world.tookEffect("flow rules", labels?.run);
}

const reply: GuardOptions["reply"] = ({ message, errored }, { run }) =>
  friendlyReplyOf(run, stopIn(message, errored));

/** The four guards, and which of them a run is to use. Each picks a run's rules by its context. */
export function guardsIn(world: World) {
  const rulesFor = rulesIn(world);
  const guardWith = (options: GuardOptions) =>
    // An MCP connection is opened outside any run.
    createGuard(({ run }) => rulesFor(typeof run === "number" ? world.planOf(run) : undefined), {
      judge: judgeIn(world),
      labels: ({ run }) => ({ run: String(run) }),
      onFiring: (firing) => noteFeatureIn(world, firing),
      ...options,
    });
  const pairWith = (options: GuardOptions) => ({
    throwing: guardWith(options),
    replying: guardWith({ ...options, reply }),
  });
  const [patient, impatient] = [pairWith({}), pairWith({ limits: { timeoutMs: TIMEOUT_MS } })];
  return {
    guards: [patient, impatient].flatMap((pair) => Object.values(pair)),
    guardFor: ({ ends, replies }: Plan): Guard =>
      (ends.startsWith("timed out") ? impatient : patient)[replies ? "replying" : "throwing"],
  };
}
