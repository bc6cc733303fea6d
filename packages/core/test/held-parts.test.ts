import { createGuard } from "@fourgates/core";
import { orThrow, Run } from "@fourgates/core/adapter";
import { expect, test } from "vitest";
import { streamed } from "./streaming.ts";
import { regex } from "./support.ts";

const gateOf = (rules) => new Run(createGuard(rules)).reply({ canRewrite: true });
const source = (more) => [
  { kind: "extras", extras: [{ text: "A page", ...more }] },
  { kind: "other", part: "it" },
];
const call = { id: "1", tool: "look", arguments: {} };
const [results, shadow] = [
  regex("BAD", { position: "tool_result" }),
  regex("BAD", { position: "tool_call", shadow: true }),
];

test.each([
  ["a retrieved page under a rule on results", results, source({ isRetrieved: true }), true],
  ["a source under a rule on results", results, source(), false],
  ["a retrieved page under a scanner of the output", regex("BAD"), source({ isRetrieved: true }), false],
  ["media that no rule refuses", regex("BAD"), source({ unread: "image/png" }), false],
  ["a whole call under a shadow rule", shadow, [{ kind: "call", call, part: "it" }], true],
  ["a piece of a call under a shadow rule", shadow, [{ kind: "call", part: "it" }], false],
  ["an echo under a shadow rule", shadow, [{ kind: "echo", part: "it" }], false],
])("G12: whether %s waits for the end of its reply", async (_, rule, events, waits) => {
  const gate = gateOf(rule);
  expect([await orThrow(gate.push(events)), await orThrow(gate.end())]).toEqual(
    waits ? [[], ["it"]] : [["it"], []],
  );
});

test("G14: an echo may repeat what is judged at another gate", async () => {
  const events = [
    { kind: "echoable", value: ["BAD"] },
    { kind: "echo", extras: [{ text: "BAD" }], part: "it" },
  ];
  expect(await orThrow(gateOf(regex("BAD")).end({ events }))).toEqual(["it"]);
});

test("G17: a part that can't show its rewrite is left out", async () => {
  const events = [{ kind: "text", block: 0, text: "BAD", part: "BAD" }];
  expect(await orThrow(gateOf(regex("BAD", { action: "mask", rewrite: true })).end({ events }))).toEqual([]);
});

test("G17: a first block is watched with the text that it has released already", async () => {
  const rule = regex("\\bb1|b12z", { action: "mask", rewrite: true });
  expect(await streamed([rule], ["ab1", "2", "."], { blockOf: (at) => Math.min(at, 1) })).toMatchObject({
    text: "ab12.",
    stop: undefined,
  });
});

test("G12: what only a first block shows stays held while later blocks stream", async () => {
  const rule = regex("\\b\\d{4}\\b", { action: "mask", rewrite: true });
  const { text, stop } = await streamed([rule], ["1234", "5 ", "and ", "on "], {
    blockOf: (at) => Math.min(at, 1),
  });
  expect([text, stop?.position]).toEqual(["", "output"]);
});
