import { recordSpans } from "@fourgates/conformance/spans";
import { callTo, SECRET, scanner, show } from "@fourgates/conformance/stage";
import { createGuard } from "@fourgates/core";
import { GuardrailCallbackHandler, guardModel, guardrailMiddleware } from "@fourgates/langchain";
import { awaitAllCallbacks } from "@langchain/core/callbacks/promises";
import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
import { trace } from "@opentelemetry/api";
import { createAgent } from "langchain";
import { expect, onTestFinished, test, vi } from "vitest";
import { ask, scripted, stopOf, toolOf } from "./support.ts";

const GATES = ["input", "tool_call", "tool_result", "output"];
const guard = createGuard(GATES.map((gate) => scanner(gate)));

/** A LangSmith client that keeps its runs in memory. */
function memoryClient() {
  const runs = new Map();
  const keep = (id, run) =>
    void runs.set(id, { ...runs.get(id), ...JSON.parse(JSON.stringify({ ...run, child_runs: undefined })) });
  return {
    runs,
    createRun: async (run) => keep(run.id, run),
    updateRun: async (id, run) => keep(id, run),
    awaitPendingTraceBatches() {},
  };
}

async function settled({ runs }) {
  await guard.flush();
  await awaitAllCallbacks();
  const all = [...runs.values()];
  const rules = all.filter(({ name }) => name.startsWith("guardrail."));
  return { all, rules, parents: rules.map(({ parent_run_id }) => runs.get(parent_run_id)?.name) };
}

async function agentEndingIn(text, middleware = []) {
  const { model } = await scripted(({ text: sent }) =>
    sent.includes("shipped") ? { text } : { calls: [callTo("lookup")] },
  );
  return createAgent({ name: "desk", model, tools: [toolOf("lookup", () => "shipped")], middleware });
}

/** Switches on LangSmith's own tracer, and has it write to a client in memory. */
function traceByEnvironment() {
  const client = memoryClient();
  vi.stubEnv("LANGSMITH_TRACING", "true");
  vi.stubEnv("LANGSMITH_ENDPOINT", "http://127.0.0.1:9");
  const real = new LangChainTracer().client;
  const spies = ["createRun", "updateRun"].map((method) =>
    vi.spyOn(real, method).mockImplementation(client[method]),
  );
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
  });
  return client;
}

const WAYS_IN = {
  "the middleware": [
    () => guardrailMiddleware(guard),
    () => [],
    ["Fourgates.before_agent", "ChatOpenAI", "lookup", "ChatOpenAI"],
  ],
  "the handler": [
    () => [],
    (tracer) => [new GuardrailCallbackHandler(guard, { tracer })],
    ["desk", "model_request", "tools", "model_request"],
  ],
};

test.each(
  Object.keys(WAYS_IN).flatMap((way) => [
    [way, "given"],
    [way, "switched on by the environment"],
  ]),
)("G5 G15 with %s, each rule is a child run in the tracer that is %s", async (way, how) => {
  const [middleware, handlers, parents] = WAYS_IN[way];
  const client = how === "given" ? memoryClient() : traceByEnvironment();
  const tracer = how === "given" ? new LangChainTracer({ client }) : undefined;
  const agent = await agentEndingIn(SECRET, middleware());
  await stopOf(agent.invoke(ask(), { callbacks: [...handlers(tracer), ...(tracer ? [tracer] : [])] }));

  const traced = await settled(client);
  expect(traced.rules.map(({ name }) => name)).toEqual(GATES.map((gate) => `guardrail.scan-${gate}`));
  expect(traced.parents).toEqual(parents);
  expect(traced.rules.map(({ outputs, error }) => outputs?.passed ?? error)).toEqual([
    true,
    true,
    true,
    "Pattern matched",
  ]);
  expect(new Set(traced.all.map(({ trace_id }) => trace_id)).size).toBe(1);
  expect(traced.all.filter(({ end_time }) => !end_time)).toEqual([]);
  expect(show(way === "the handler" ? traced.rules : traced.all)).not.toContain("ZQ-");
});

test("G15 the handler ends the run that it stops at its start, and keeps a bare model's rules in its trace", async () => {
  const client = memoryClient();
  const tracer = new LangChainTracer({ client });
  const callbacks = [tracer, new GuardrailCallbackHandler(guard, { tracer })];
  const { model } = await scripted([{ text: "Fine" }]);
  await stopOf(model.invoke(SECRET, { callbacks }));
  await model.invoke("Hi", { callbacks });
  const { all, parents } = await settled(client);
  expect([parents, all.filter(({ end_time }) => !end_time)]).toEqual([
    ["ChatOpenAI", "ChatOpenAI", "ChatOpenAI"],
    [],
  ]);
});

test("G12 the environment's tracer doesn't record the call behind a guarded model", async () => {
  const client = traceByEnvironment();
  await stopOf(guardModel((await scripted([{ text: SECRET }])).model.withRetry(), guard).invoke("Hi"));
  const { all } = await settled(client);
  expect(all.map(({ name }) => name)).toEqual([
    "ChatOpenAI",
    "guardrail.scan-input",
    "guardrail.scan-output",
  ]);
  expect(show(all)).not.toContain("ZQ-");
});

test.each(Object.keys(WAYS_IN))(
  "G15 with %s, each of many concurrent runs has its own rule spans",
  async (way) => {
    using recorder = recordSpans();
    const [middleware, handlers] = WAYS_IN[way];
    const [agent, callbacks] = [await agentEndingIn("Fine", middleware()), handlers()];
    const names = Array.from({ length: 10 }, (_, index) => `request ${index}`);
    const request = (name) =>
      trace
        .getTracer("app")
        .startActiveSpan(name, (span) => agent.invoke(ask(), { callbacks }).finally(() => span.end()));
    await Promise.all(names.map(request));
    const parents = recorder.spans().flatMap((span) => recorder.parentOf(span)?.name ?? []);
    expect(parents.sort()).toEqual(names.flatMap((name) => GATES.map(() => name)));
  },
);
