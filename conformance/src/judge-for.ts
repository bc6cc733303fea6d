import type { Guard, Judge } from "@fourgates/core";
import { judgeFrom } from "@fourgates/core/internal";
import type { Adapter } from "./adapter.ts";

/** The adapter's own judge on the model at this URL, or else the one that the command uses. */
export function judgeFor(adapter: Adapter, baseURL: string, guard?: Guard): Judge {
  if (adapter.judgeAt) return adapter.judgeAt(baseURL, guard);
  return judgeFrom({ OPENAI_API_KEY: "unused", OPENAI_BASE_URL: baseURL }) as Judge;
}
