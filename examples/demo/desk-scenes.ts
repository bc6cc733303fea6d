import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createOpenAI } from "@ai-sdk/openai";
import { startProvider } from "@fourgates/conformance/provider";
import { collectFirings, GuardrailBlockedError } from "@fourgates/core";
import type { ModelMessage } from "ai";
import { answer, type Desk, turn } from "../desk/ai-sdk.ts";
import { deskGuard } from "../desk/guard.ts";
import { deskTools } from "../desk/tools.ts";

const SCENES = [
  ["A tool policy allows the tenant's own account", "readAccount", { account: "A-1" }],
  [
    "The model obeys the ticket's injected instruction, and the policy blocks it",
    "readAccount",
    { account: "B-2" },
  ],
  ["The policy asks before a credit", "issueCredit", { account: "A-1", usd: 20 }],
] as const;

async function handleTicket(desk: Desk): Promise<string> {
  const messages: ModelMessage[] = [{ role: "user", content: "Handle the open ticket." }];
  const first = await turn(desk, "north", messages);
  const approval = answer(first, true);
  if (approval.content.length === 0) return "Finished";
  await turn(desk, "north", [...messages, ...first.responseMessages, approval]);
  return "Paused, approved, and finished";
}

export async function playDeskScenes(): Promise<void> {
  await using claims = await mkdtempDisposable(join(tmpdir(), "fourgates-"));
  for (const [title, name, input] of SCENES) {
    const steps = [
      { name: "readTicket", arguments: {} },
      { name, arguments: input },
    ];
    await using provider = await startProvider([
      ...steps.map((call) => ({ calls: [call] })),
      { text: "Done." },
    ]);
    const ran: string[] = [];
    const model = createOpenAI({ baseURL: provider.baseURL, apiKey: "unused" }).chat("scripted");
    const desk = {
      model,
      guard: deskGuard(claims.path),
      tools: deskTools((tool) => ran.push(tool)),
      secret: crypto.randomUUID(),
    };
    const { result, firings } = await collectFirings(() =>
      handleTicket(desk).catch(
        (error) => GuardrailBlockedError.find(error)?.message ?? Promise.reject(error),
      ),
    );
    console.log(`\n${title}`);
    for (const { toolName, effect, reasonCode } of firings) {
      console.log(`  ${toolName}: ${effect === "none" ? "allowed" : effect} (${reasonCode})`);
    }
    console.log(`  Outcome:   ${result}\n  Tool runs: ${ran.join(", ")}`);
  }
}
