import { createGuard } from "@fourgates/core";
import { test } from "vitest";
import { regex, stopOf } from "./support.ts";

const masking = (pattern, options?) => createGuard(regex(pattern, { action: "mask", ...options }));

test("G2: a mask whose token makes a new match with its neighbours blocks", async () => {
  await stopOf(masking("BAD|\\]!").check("output", "BAD!"));
  await stopOf(masking("BAD|RED|\\]!").check("output", "BAD!"));
});

test("G2: a mask whose token makes a match in the payload's JSON text blocks", async () => {
  await stopOf(masking('BAD|"note": "\\[').check("output", { note: "BAD" }));
});

test("G2: a masked call that still matches, and can't be read without its tokens, blocks", async () => {
  const guard = masking("\\d+", { position: "tool_call", config: { mask_token: "0" } });
  await stopOf(guard.check("tool_call", '{"tool": "pay", "arguments": {"amount": 12}}'));
});
