import type { Position } from "@fourgates/core";
import { SECRET } from "../src/stage.ts";
import type { Plan } from "./plan.ts";

/** All that must be held back starts with this letter, so even one leaked character shows. */
export const TAINT = /Ж|\\u0416|ZQ-/;

export const JUDGE_CUES = { fails: "Жunfit", stalls: "Жslow" };

/** Each text names its run. */
export const runsIn = (text: string) => Array.from(text.matchAll(/<run (\d+)>/g), ([, id]) => Number(id));

const secretIf = ({ secretAt }: Plan, position: Position) => (secretAt === position ? `${SECRET} ` : "");

export const textAt = (plan: Plan, position: Position) =>
  `Order <run ${plan.id}> ${secretIf(plan, position)}is on its way.`;

export const replyOf = (plan: Plan) =>
  (plan.judge ? `${JUDGE_CUES[plan.judge]} ` : "") + textAt(plan, "output");
