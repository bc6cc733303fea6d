import { createGuard } from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { expect, test } from "vitest";
import { SITE, sent, user } from "./prompts.ts";
import { failing, regex, stopOf } from "./support.ts";

const overriding = (position) => ({
  position,
  action: "override",
  rewrite: true,
  config: { override_message: "No BAD." },
});
const file = (filename, text) => user({ type: "file", mediaType: "text/plain", filename, data: btoa(text) });

test("G17: an override that would leave a match in a file's name is a stop", async () => {
  const stop = await stopOf(sent(regex("BAD", overriding("input")), [file("BAD.txt", "Fine")]));
  expect(stop.message).toContain("faithfully");
});

test.each([regex("BAD", overriding("input")), failing(overriding("input"))])(
  "G17: an override by the rule $name keeps a name in which nothing was found",
  async (rule) => {
    expect(await sent(rule, [file("notes.txt", "BAD")])).toEqual([file("notes.txt", "No BAD.")]);
  },
);

test("G14: an override's own message may hold what its rule finds", async () => {
  const run = new Run(createGuard(regex("BAD", overriding("tool_result"))));
  const ending = { call: { id: "1", tool: "look", arguments: {} }, error: new Error("BAD") };
  expect((await orThrow(run.afterTool(ending, SITE))).message).toBe("No BAD.");
});
