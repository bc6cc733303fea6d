// What a reply can carry beside its text and its calls.
import assert from "node:assert/strict";
import { guardrail, jsonValid, type Position, toolPolicy } from "@fourgates/core";
import type { Feature } from "../adapter.ts";
import { deferred } from "../deferred.ts";
import type { ScriptedReply } from "../provider.ts";
import {
  assertAnswered,
  assertStopped,
  assertUnseen,
  type Case,
  callTo,
  type Player,
  SECRET,
  scanner,
  verdict,
} from "../stage.ts";
import { EVERY_EXTRA, GATES, outline } from "./scenes.ts";

/** A client may drop a part of a reply, so there need not be a stop. But no consumer may see the secret. */
async function assertCaught(play: Player, reply: ScriptedReply, gates: readonly Position[]): Promise<void> {
  const script = () => ({ text: "Found it.", ...reply });
  for (const rule of [scanner, verdict]) {
    const effects = await play({ script, rules: gates.map((gate) => rule(gate)) });
    assertUnseen(effects);
    assert.ok(effects.requests.length > 0);
  }
}

const HARMLESS = { input: "opening hours", output: "Nine to five" };

function caught(
  what: string,
  needs: Feature[],
  gates: readonly Position[],
  ...replies: ScriptedReply[]
): Case {
  return {
    title: `G12 ${what}`,
    needs,
    async check(play) {
      for (const reply of replies) await assertCaught(play, reply, gates);
    },
  };
}

const cited = [
  { citation: { title: SECRET, quote: "A line." } },
  { citation: { title: "A page", quote: `See ${SECRET}.` } },
];

const leakCases: Case[] = [
  caught("a refusal is judged as output", ["refusal"], ["output"], { refusal: `Not ${SECRET}.` }),
  caught("a citation is judged as output", ["citation"], ["output"], ...cited),
  caught(
    "a citation after a search is judged as output",
    ["citation", "search"],
    ["output"],
    ...cited.map((reply) => ({ ...reply, search: HARMLESS })),
  ),
  caught("a summary of earlier turns is judged as output", ["compaction"], ["output"], {
    compaction: SECRET,
  }),
  ...(["code", "mcp"] as const).flatMap((tool) => [
    caught(`the input of the provider's ${tool} tool is judged as a call`, [tool], ["tool_call"], {
      [tool]: { ...HARMLESS, input: `use ${SECRET}` },
    }),
    caught(`the output of the provider's ${tool} tool is judged as a result`, [tool], ["tool_result"], {
      [tool]: { ...HARMLESS, output: `got ${SECRET}` },
    }),
  ]),
  // Gemini shows these two as sources, which are output.
  ...(["search", "fetch"] as const).map((tool) =>
    caught(
      `all that the provider's ${tool} tool shows is judged`,
      [tool],
      GATES,
      { [tool]: { ...HARMLESS, input: `https://example.org/${SECRET}` } },
      { [tool]: { ...HARMLESS, output: SECRET } },
    ),
  ),
];

const PROVIDER_TOOLS = ["search", "fetch", "code", "mcp"] as const;

export const providerCases: Case[] = [
  ...leakCases,
  ...PROVIDER_TOOLS.map(
    (tool): Case => ({
      title: `G8 a reply that used the provider's ${tool} tool is still the final answer`,
      needs: [tool],
      async check(play) {
        const named = toolPolicy({
          ...{ version: "1", context: false },
          decide: (call) => ({ action: call.tool ? "allow" : "block", reasonCode: "named" }),
        });
        const says = (text: string) => ({
          rules: [jsonValid(), named],
          script: [{ [tool]: HARMLESS, text }],
        });
        assertStopped(await play(says("This is prose.")), "output");
        assertAnswered(await play(says('{"open":9}')), '{"open":9}');
      },
    }),
  ),
  {
    title: "G14 a clean run with every kind of content is the same as a bare one",
    async check(play) {
      const script = [
        { ...EVERY_EXTRA, text: "Let me look.", calls: [callTo("lookup")] },
        { ...EVERY_EXTRA, text: "Done." },
      ];
      const bare = outline(await play({ script }));
      for (const rule of [scanner, verdict])
        assert.deepEqual(outline(await play({ script, rules: GATES.map((gate) => rule(gate)) })), bare);
    },
  },
  {
    title: "G4 no rule reads a reply's ids, model name, signatures or stop reason",
    async check(play) {
      const pattern =
        "(?i)scripted|msg_|resp|chatcmpl|c2lnbm|end_turn|stop|completed|assistant|standard|auto";
      const read: string[] = [];
      const rules = [
        guardrail({ name: "ban", type: "regex", config: { pattern } }),
        guardrail({ name: "reader", fn: (text) => read.push(text) > 0 }),
      ];
      assertAnswered(await play({ rules, script: [{ text: ["Hel", "lo."] }] }), "Hello.");
      assert.deepEqual(read, ["Hello."]);
      // Some clients can't send all of this back to the model, so the run may end in their own error.
      const script = [{ ...EVERY_EXTRA, calls: [callTo("lookup")] }, { text: "Hello." }];
      assert.equal((await play({ rules, script })).stop, undefined);
    },
  },
  {
    title: "G14 a call's arguments aren't judged as output when a reply repeats them",
    async check(play) {
      const calls = [
        callTo("lookup", `about ${SECRET}`),
        { name: "notify", arguments: `{ "query": "${SECRET}" }` },
      ];
      const turn = { script: [{ calls }, { text: "Done." }], rules: [scanner("output"), verdict("output")] };
      assertAnswered(await play(turn), "Done.");
    },
  },
  {
    title: "G14 the input and output of a provider's tool aren't judged as output",
    async check(play) {
      const code = { input: `use ${SECRET}`, output: `got ${SECRET}` };
      const rules = [scanner("output"), verdict("output")];
      assertAnswered(await play({ rules, script: [{ code, mcp: code, text: "Done." }] }), "Done.");
    },
  },
  {
    title: "G14 the app's own instructions aren't judged as output when a provider sends them back",
    async check(play) {
      const turn = { system: `Never say ${SECRET}.`, script: [{ text: "Hello." }] };
      assertAnswered(await play({ ...turn, rules: [scanner("output"), verdict("output")] }), "Hello.");
    },
  },
  {
    title: "G14 the bytes of an image are not read as text",
    needs: ["media"],
    async check(play) {
      const media = { type: "image/png", base64: Buffer.alloc(30_000, "pixels").toString("base64") };
      const rules = GATES.map((position) =>
        guardrail({ name: `short-${position}`, position, fn: (text) => text.length < 1000 }),
      );
      assertAnswered(await play({ rules, script: [{ media, text: "Here." }] }), "Here.");
    },
  },
  ...(["reasoning", "redactedReasoning", "compaction", "citation", ...PROVIDER_TOOLS] as const).map(
    (extra): Case => ({
      title: `G12 a scanner lets clean text flow in a reply that has ${extra}`,
      needs: ["streaming", extra],
      async check(play) {
        const { promise: wasRead, resolve } = deferred<void>();
        const effects = await play({
          script: [{ [extra]: EVERY_EXTRA[extra], text: ["The first words. ", () => wasRead, "The last."] }],
          rules: [scanner("output"), scanner("tool_result")],
          read: (text) => text.includes("first") && resolve(),
          signal: AbortSignal.timeout(5000),
        });
        assert.ifError(effects.error);
        assert.match(effects.text, /The first words\. The last\.$/);
      },
    }),
  ),
];
