// An app that a test runs twice: to its pause, and then from the saved state on standard input.
import { text } from "node:stream/consumers";
import { createGuard, flowPolicy } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import {
  Agent,
  handoff,
  OpenAIResponsesModel,
  RunState,
  run,
  setTraceProcessors,
  tool,
} from "@openai/agents";
import OpenAI from "openai";
import { z } from "zod";

setTraceProcessors([]);

const model = new OpenAIResponsesModel(
  new OpenAI({ baseURL: process.argv[2], apiKey: "unused" }),
  "scripted",
);
const ran: string[] = [];
const named = (name: string) =>
  tool({
    name,
    description: name,
    parameters: z.object({ query: z.string() }),
    execute: () => ran.push(name),
  });
const billing = new Agent({ name: "billing", model, tools: [named("send")] });
const inputFilter = (data) => ({ ...data, preHandoffItems: [], newItems: [] });
const tools = {
  "transfer_to_*": {},
  "fetch*": { untrusted: true },
  send: { effect: "write", to: { query: "email" } },
} as const;
const desk = withGuardrails(
  new Agent({ name: "desk", model, tools: [named("fetch")], handoffs: [handoff(billing, { inputFilter })] }),
  createGuard(flowPolicy({ version: "1", tools })),
);

const saved = await text(process.stdin);
const state = saved ? await RunState.fromString(desk, saved) : undefined;
for (const item of state?.getInterruptions() ?? []) state.approve(item);
const result = await run(desk, state ?? "Hi", { stream: true });
await result.completed;
const asked = result.interruptions.map((item) => item.arguments);
process.stdout.write(JSON.stringify({ ran, asked, state: result.state.toString() }));
