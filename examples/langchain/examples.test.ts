import { startProvider } from "@fourgates/conformance/provider";
import { GuardrailBlockedError } from "@fourgates/core";
import { ChatOpenAI } from "@langchain/openai";
import { expect, onTestFinished, test, vi } from "vitest";
import { askAgent } from "./agent.ts";
import { askChain } from "./chain.ts";
import { supportGraph } from "./graph.ts";

vi.spyOn(console, "error").mockImplementation(() => {});

async function scripted(...script) {
  const { baseURL, requests, close } = await startProvider(script);
  onTestFinished(close);
  return {
    requests,
    model: new ChatOpenAI({ model: "scripted", apiKey: "unused", configuration: { baseURL } }),
  };
}

const lookingUp = (order) => ({ calls: [{ name: "lookupOrder", arguments: { order } }] });
const gateOf = (error) => GuardrailBlockedError.find(error)?.position;

test("the chain answers, and sends nothing for a blocked question", async () => {
  const { model, requests } = await scripted({ text: "On Friday." });
  expect(await askChain(model, "When does it arrive?")).toBe("On Friday.");
  expect(await askChain(model, "My SSN is 123-45-6789").catch(gateOf)).toBe("input");
  expect(requests).toHaveLength(1);
});

test("the agent streams up to a card number, and no further", async () => {
  const { model } = await scripted(lookingUp("1001"), {
    text: ["You paid with ", "4111 1111", " 1111 1111."],
  });
  const seen = [];
  const gate = await Array.fromAsync(askAgent(model, "Which card?"), (text) => seen.push(text)).catch(gateOf);
  expect([seen.join(""), gate]).toEqual(["You paid with ", "output"]);
});

test("the graph's thread goes on after a blocked question and a blocked result", async () => {
  const { model, requests } = await scripted(lookingUp("1002"), { text: "Hello." });
  const graph = supportGraph(model);
  const say = (content) =>
    graph
      .invoke({ messages: [{ role: "user", content }] }, { configurable: { thread_id: "one" } })
      .then(({ messages }) => messages.at(-1).text, gateOf);
  expect(await say("My SSN is 123-45-6789")).toBe("input");
  expect(await say("Why is order 1002 held?")).toBe("tool_result");
  expect(await say("Hello?")).toBe("Hello.");
  expect(requests[1].text).not.toContain("6789");
});
