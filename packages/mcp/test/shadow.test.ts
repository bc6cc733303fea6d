import { assertPredicts, picking, ruleToTry } from "@fourgates/conformance/shadow-trials";
import { SECRET } from "@fourgates/conformance/stage";
import { expect, test } from "vitest";
import { connect, said, toolNamed } from "./support.ts";

test.each(["client", "server"])(
  "G22 at the %s, a shadow rule predicts what enforcing it does, and leaves the calls as they were",
  async (side) => {
    const predicted = new Set();
    for (let seed = 0; seed < 16; seed++) {
      const pick = picking(`${side} ${seed}`);
      const some = (what) => `${what} ${pick(SECRET, "nothing")} there.`;
      const ruleOf = ruleToTry(pick, pick("tool_call", "tool_result"));
      const [queries, result] = [[some("first"), some("second")], some("The record says")];
      const elicit = pick(undefined, () => ({ action: "accept", content: { approve: true } }));
      const answers = {
        "tools/list": () => ({ tools: [toolNamed("lookup")] }),
        "tools/call": () => said(result),
      };

      async function trial(shadow) {
        const read = [];
        const rules = shadow === undefined ? [] : ruleOf(shadow, read);
        const { client, call, firings, received, seen } = await connect({ side, rules, answers, elicit });
        await client.listTools();
        for (const query of queries) await call("lookup", { query });
        // These rules wait for no timer, so they have all finished by the next turn of the event loop.
        await new Promise(setImmediate);
        return { firings, read, traffic: [received, seen()] };
      }
      const shadow = await trial(true);
      expect(shadow.traffic, `seed ${seed}`).toEqual((await trial(undefined)).traffic);
      assertPredicts(shadow, await trial(false), `seed ${seed}`);
      for (const { wouldHave } of shadow.firings) predicted.add(wouldHave);
    }
    expect([...predicted]).toEqual(expect.arrayContaining(["none", "blocked", "rewritten"]));
  },
);
