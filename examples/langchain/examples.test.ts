import { startProvider } from "@fourgates/conformance/provider";
import { GuardrailBlockedError } from "@fourgates/core";
import { ChatOpenAI } from "@langchain/openai";
import { expect, onTestFinished, test, vi } from "vitest";
import { askAgent } from "./agent.ts";
import { askChain } from "./chain.ts";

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
