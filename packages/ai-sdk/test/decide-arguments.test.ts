// The type of `decide`'s call promises what these cases show.
import { withGuardrails } from "@fourgates/ai-sdk";
import { createGuard, toolPolicy } from "@fourgates/core";
import { generateText } from "ai";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { scripted } from "./support.ts";

const inputSchema = z.object({ usd: z.string().transform(Number) });
const tools = { refund: { inputSchema, execute: async () => "done" }, inBrowser: { inputSchema } };

test.each([
  ["gets arguments as the schema has parsed them", "refund", { usd: "5" }, [{ usd: 5 }]],
  ["isn't asked about arguments that the schema refuses", "refund", { usd: true }, []],
  ["gets such arguments unparsed if the tool has no execute", "inBrowser", { usd: true }, [{ usd: true }]],
  ["gets a call to a tool that the model made up", "wire", { usd: "5" }, [{ usd: "5" }]],
])("decide %s", async (_, name, given, expected) => {
  const decide = vi.fn(() => ({ action: "allow", reasonCode: "fine" }));
  const guard = createGuard(toolPolicy({ version: "1", context: false, decide }));
  const { model } = await scripted([{ calls: [{ name, arguments: given }] }]);
  await withGuardrails(generateText, guard)({ model, tools, prompt: "Hi" });
  expect(decide.mock.calls.map(([call]) => call)).toEqual(
    expected.map((each) => ({ tool: name, arguments: each })),
  );
});
