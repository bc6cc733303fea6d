import { createGuard, guardrail } from "@fourgates/core";
import { withGuardrails } from "@fourgates/proxy";
import { startProvider } from "../../src/provider.ts";
import type { AdapterName } from "../adapters.ts";
import { agentOn } from "../drivers.ts";
import { ADAPTERS, filled, MI, PROSE, type Trial } from "./trial.ts";

const CHUNK = 4096;

const holding = () => createGuard([guardrail({ name: "whole", fn: (text) => text.length > 0 })]);

async function read(stream: AsyncIterable<string>): Promise<string> {
  let length = 0;
  try {
    for await (const text of stream) length += text.length;
  } catch (error) {
    if (length === 0) throw error;
    return `failed after releasing ${length} characters`;
  }
  return `released ${length} characters`;
}

async function held(adapter: AdapterName, isOver: boolean): Promise<string> {
  const text = Array<string>((16 * MI) / CHUNK).fill(filled(PROSE, CHUNK));
  // The longer reply never ends, so its error can't have waited for the end.
  await using provider = await startProvider([isOver ? { text: [...text, "."], ending: "stall" } : { text }]);
  const agent = await agentOn(adapter, {
    guard: holding(),
    baseURL: provider.baseURL,
    format: "chat",
    tools: {},
  });
  return await read(agent.stream({ prompt: "Hi", signal: undefined, see() {} }));
}

/** With no framework, the cost of each held chunk is ours alone. */
function heldTokens(): Promise<string> {
  const agent = {
    async *stream(_prompt: string) {
      for (let sent = 0; sent < 16 * MI; sent += 4) yield PROSE.slice(sent % 60, (sent % 60) + 4);
    },
  };
  return read(withGuardrails(agent, holding()).stream("Hi"));
}

const WHOLE = new RegExp(`^released ${16 * MI} `);

export const STREAM_TRIALS: Trial[] = [
  ...ADAPTERS.flatMap((adapter) => [
    {
      name: `${adapter}, a held stream of 16 Mi characters`,
      expects: WHOLE,
      withinSeconds: 60,
      run: () => held(adapter, false),
    },
    {
      name: `${adapter}, one character more`,
      expects: /limits\.maxTextLength/,
      withinSeconds: 60,
      run: () => held(adapter, true),
    },
  ]),
  {
    name: "proxy, 16 Mi characters held in chunks of 4",
    expects: WHOLE,
    withinSeconds: 120,
    run: heldTokens,
  },
];
