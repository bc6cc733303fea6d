import { fork } from "node:child_process";
import { once } from "node:events";
import { createOpenAI } from "@ai-sdk/openai";
import { withGuardrails } from "@fourgates/ai-sdk";
import { createGuard, toolPolicy, withGuardrailContext } from "@fourgates/core";
import { generateText, tool } from "ai";
import { z } from "zod";
import { atMost, compare, progress, type Row } from "./measure.ts";

const policy = toolPolicy({
  version: "1",
  context: z.object({ order: z.string() }),
  decide: (call, { order }) => ({
    action: call.arguments.order === order ? "allow" : "block",
    reasonCode: "owner",
  }),
});

const tools = { lookup: tool({ inputSchema: z.object({ order: z.string() }), execute: () => "shipped" }) };

export async function toolStep(): Promise<Row[]> {
  progress("a tool step, with and without a tool policy");
  const server = fork(new URL("provider.ts", import.meta.url));
  const [baseURL] = await once(server, "message");
  const model = createOpenAI({ baseURL, apiKey: "unused" }).chat("scripted");
  const stepOf = (generate: typeof generateText) => () =>
    withGuardrailContext({ order: "1001" }, () => generate({ model, tools, prompt: "Where is order 1001?" }));
  const [bare, empty, decided] = await compare(
    [
      stepOf(generateText),
      stepOf(withGuardrails(generateText, createGuard([]))),
      stepOf(withGuardrails(generateText, createGuard(policy))),
    ],
    61,
    200,
  );
  server.disconnect();
  const percent = (over: number) => 100 * (decided / over - 1);
  const note = `${percent(bare).toFixed(1)}% over an unguarded step of ${(bare / 1000).toFixed(2)} ms`;
  return [
    atMost("CPU that a synchronous decision adds to a guarded tool step", percent(empty), 5, "%", note),
  ];
}
