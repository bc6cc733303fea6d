import type { Judge, Rule } from "@fourgates/core";
import { Calls } from "./calls.ts";

export interface Judging {
  judge: Judge;
  /** The model behind a rule, and whatever else tells one judge from another. */
  modelOf(llm: Readonly<Record<string, unknown>>): string;
  server: string | undefined;
  calls: Calls;
  repeat: number;
  isFresh: boolean;
  timeoutMs: number;
}

/** Gives the answer to a paid call, which it may have kept under this key. */
export type Get = <T>(key: string, call: () => T | PromiseLike<T>) => Promise<T>;

/** A judge's reply is what is kept, so a rule whose threshold has changed needs no new call. */
export function keptJudge({ server, modelOf, judge }: Judging, turn: number, get: Get): Judge {
  return (request) => {
    const { signal: _, ...question } = request;
    return get(Calls.keyOf(server, modelOf(request.llm), question, turn), () => judge(request));
  };
}

export const moderationKey = ({ server }: Judging, rule: Rule, payload: unknown, turn: number) =>
  Calls.keyOf(server, rule.config, rule.action, payload, turn);
