// For the test: one turn in a process that has only a folder of saved state. It prints the tools that ran.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { createOpenAI } from "@ai-sdk/openai";
import { MemorySaver } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import * as aiSdk from "./ai-sdk.ts";
import { deskGuard } from "./guard.ts";
import * as langchain from "./langchain.ts";
import { deskTools } from "./tools.ts";

const [framework, folder = "", baseURL] = process.argv.slice(2);
const file = join(folder, "saved");
const saved = existsSync(file) ? deserialize(readFileSync(file)) : undefined;
const desk = { guard: deskGuard(folder), tools: deskTools(console.log) };
let paused: unknown;

if (framework === "ai-sdk") {
  const model = createOpenAI({ baseURL, apiKey: "unused" }).chat("scripted");
  const messages = saved ?? [{ role: "user", content: "Handle the ticket." }];
  const result = await aiSdk.turn({ ...desk, model, secret: folder }, "north", messages);
  paused = [...messages, ...result.responseMessages, aiSdk.answer(result, true)];
} else {
  const model = new ChatOpenAI({ model: "scripted", apiKey: "unused", configuration: { baseURL } });
  const checkpointer = Object.assign(new MemorySaver(), saved);
  await langchain.turn({ ...desk, model, checkpointer }, "north", saved ? true : "Handle the ticket.");
  paused = { storage: checkpointer.storage, writes: checkpointer.writes };
}
if (!saved) writeFileSync(file, serialize(paused));
