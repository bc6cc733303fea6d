import { callTo, SECRET, scanner, show, verdict } from "@fourgates/conformance/stage";
import { createGuard, firingsOf, guardrail, withGuardrailContext } from "@fourgates/core";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { agentOf, chunksOf, desk, errorsIn, scripted, stopAt } from "./support.ts";

const LEAK = [{ text: ["It is ", SECRET, "."] }];
const LOOKUP = [{ calls: [callTo("lookup")] }, { text: "Done." }];

describe.each([
  ["a reply", "output", LEAK, {}],
  ["the last step's tool", "tool_result", LOOKUP, { maxSteps: 1 }],
])("G11 a stop at %s", (_, gate, script, options) => {
  const start = async (more = {}) =>
    (await desk(script, scanner(gate), { result: SECRET })).agent.stream("Hi", { ...options, ...more });

  test("rejects every promise and text stream, before and after the run has ended", async () => {
    const bare = await agentOf({ model: (await scripted([{ text: "Hi." }])).model }, undefined).stream("Hi");
    const promises = Object.getOwnPropertyNames(Object.getPrototypeOf(bare)).filter(
      (name) => bare[name] instanceof Promise,
    );
    expect(promises).toContain("text");
    const result = await start();
    for (const name of promises) await expect(result[name], name).rejects.toMatchObject(stopAt(gate));
    for (const name of ["textStream", "objectStream", "elementStream"])
      await expect(Array.fromAsync(result[name]), name).rejects.toMatchObject(stopAt(gate));
    await expect(result.getFullOutput()).rejects.toMatchObject(stopAt(gate));
    expect([result.status, result.error]).toMatchObject(["failed", stopAt(gate)]);
    expect(await firingsOf(result)).toMatchObject([{ effect: "blocked" }]);
  });

  test("is one error chunk, and reaches onError in place of onFinish", async () => {
    const [onError, onFinish, onConsumed] = [vi.fn(), vi.fn(), vi.fn()];
    const result = await start({ onError, onFinish });
    const chunks = await chunksOf(result);
    await result.consumeStream({ onError: onConsumed });
    expect(errorsIn(chunks)).toMatchObject([stopAt(gate)]);
    expect(show(chunks)).not.toMatch(/Ж/);
    expect(onError.mock.calls).toMatchObject([[{ error: stopAt(gate) }]]);
    expect(onConsumed.mock.calls).toMatchObject([[stopAt(gate)]]);
    expect(onFinish).not.toHaveBeenCalled();
  });
});

describe.each(["generate", "stream"])("%s", (method) => {
  const textOf = async (agent, options = {}) => (await agent[method]("Hi", options)).text;

  test("G10 no fallback, retry, error processor or loop hook gets past a stop", async () => {
    const [first, second] = [await scripted(LEAK), await scripted([{ text: "Fine." }])];
    const processAPIError = vi.fn(() => ({ retry: true }));
    const processOutputStep = ({ abort }) => abort("Again", { retry: true });
    const config = {
      model: [first, second].map(({ model }) => ({ model, maxRetries: 2 })),
      errorProcessors: [{ id: "again", processAPIError }],
      maxProcessorRetries: 2,
    };
    const agent = agentOf(config, createGuard(verdict("output")));
    const options = {
      onIterationComplete: () => ({ continue: true }),
      outputProcessors: [{ id: "retry", processOutputStep }],
    };
    await expect(textOf(agent, options)).rejects.toMatchObject(stopAt("output"));
    expect([first.requests.length, second.requests.length]).toEqual([1, 0]);
    expect(processAPIError).not.toHaveBeenCalled();
  });

  test("G9 the model that a run falls back to is guarded", async () => {
    const [first, second] = [await scripted([{ status: 401 }]), await scripted(LEAK)];
    const agent = agentOf(
      { model: [first, second].map(({ model }) => ({ model })) },
      createGuard(scanner("output")),
    );
    await expect(textOf(agent)).rejects.toMatchObject(stopAt("output"));
    expect(second.requests).toHaveLength(1);
  });

  test("G11 G19 structured output ends in the stop, whatever its fallback value or the guard's reply", async () => {
    const script = [{ text: ['{"note":"', "fine ", SECRET, '"}'] }];
    const { agent } = await desk(script, scanner("output"), { guardOptions: { reply: "Sorry." } });
    const schema = z.object({ note: z.string() });
    const structuredOutput = { schema, errorStrategy: "fallback", fallbackValue: { note: "none" } };
    const object = agent[method]("Hi", { structuredOutput }).then((result) => result.object);
    await expect(object).rejects.toMatchObject(stopAt("output"));
  });

  test("G19 a reply outlasts stopWhen, and with no step left the stop is thrown", async () => {
    const start = () =>
      desk(LOOKUP, scanner("tool_result"), { result: SECRET, guardOptions: { reply: "Sorry." } });
    expect(await textOf((await start()).agent, { stopWhen: () => true })).toBe("Sorry.");
    await expect(textOf((await start()).agent, { maxSteps: 1 })).rejects.toMatchObject(stopAt("tool_result"));
  });

  test("G14 concurrent runs of one agent share no stop and no context", async () => {
    const script = ({ text }) =>
      text.includes('"tool"') ? { text: "Done." } : { calls: [callTo("lookup")] };
    const rule = guardrail({
      name: "even",
      position: "tool_result",
      fn: (_, { context }) => context.n % 2 === 0,
    });
    const { agent } = await desk(script, rule);
    const runs = [0, 1, 2, 3, 4, 5].map((n) =>
      withGuardrailContext({ n }, () => textOf(agent)).catch((error) => error.position),
    );
    expect(await Promise.all(runs)).toEqual(Array(3).fill(["Done.", "tool_result"]).flat());
  });
});
