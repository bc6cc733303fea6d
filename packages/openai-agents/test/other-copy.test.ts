import { createGuard } from "@fourgates/core";
import { withGuardrails } from "@fourgates/openai-agents";
import { Agent, setTraceProcessors } from "@openai/agents";
import { expect, test, vi } from "vitest";

// The CommonJS build has registries of its own, as a second installed copy would.
vi.mock("@openai/agents-core/utils/internal", async () => {
  const { createRequire } = await import("node:module");
  return { ...createRequire(import.meta.url)("@openai/agents-core/utils/internal") };
});

setTraceProcessors([]);

test("another copy of @openai/agents-core than the SDK's own is refused", () => {
  expect(() => withGuardrails(new Agent({ name: "desk" }), createGuard([]))).toThrow(/installed twice/);
});
