import { startProvider } from "@fourgates/conformance/provider";
import { SECRET, scanner, show } from "@fourgates/conformance/stage";
import { createGuard } from "@fourgates/core";
import { Mastra } from "@mastra/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { mastraFor, runnerFor } from "./adapters.ts";

const guard = createGuard(scanner("output"));
const schema = z.object({ code: z.string() });
const script = (code) => [{ text: [...JSON.stringify({ code })] }];

async function* eachOf(exit) {
  if (Symbol.asyncIterator in exit) yield* exit;
  else yield exit;
}

async function expectGated(exitOf) {
  for (const code of ["fine", SECRET]) {
    await using provider = await startProvider(script(code));
    const seen = [];
    const reading = Array.fromAsync(await exitOf({ baseURL: provider.baseURL, guard }), (each) =>
      seen.push(each),
    );
    await (code === SECRET ? expect(reading).rejects.toThrow("Blocked by guardrail") : reading);
    expect(show(seen)).not.toContain("Ж");
    if (code !== SECRET) expect(seen).not.toEqual([]);
  }
}

test.each([
  "textStream",
  "fullStream",
  "objectStream",
  "text",
  "object",
  "steps",
  "response",
  "content",
  "usage",
  "getFullOutput",
])("G11 G12 Mastra's %s is gated", (name) =>
  expectGated(async (scene) => {
    const result = await mastraFor(scene).stream("Hi", { structuredOutput: { schema } });
    return eachOf(name === "getFullOutput" ? result[name]() : result[name]);
  }),
);

const RUNNER_EXITS = {
  toStream: (result) => result.toStream(),
  "text for Node": (result) => result.toTextStream({ compatibleWithNodeStreams: true }),
  finalOutput: (result) => result.completed.then(() => result.finalOutput),
};

test.each(Object.entries(RUNNER_EXITS))("G11 G12 the Runner's %s is gated", (_, exitOf) =>
  expectGated(async (scene) =>
    eachOf(exitOf(await runnerFor(scene, "chat", { outputType: schema })("Hi", { stream: true }))),
  ),
);

test("a Runner's history isn't handed out before it has passed", async () => {
  await using provider = await startProvider(script("fine"));
  const result = await runnerFor({ baseURL: provider.baseURL, guard })("Hi", { stream: true });
  expect(() => result.history).toThrow("hasn't been judged");
  await result.completed;
  expect(result.history).toHaveLength(2);
});

test("an agent that Mastra registers stays guarded, and its other ways to a model are refused", async () => {
  await using provider = await startProvider([{ text: SECRET }]);
  const agent = new Mastra({
    agents: { desk: mastraFor({ baseURL: provider.baseURL, guard }) },
    logger: false,
  }).getAgent("desk");
  await expect(agent.generate("Hi")).rejects.toThrow("Blocked by guardrail");
  expect(() => agent.network("Hi")).toThrow("doesn't know the method network");
});
