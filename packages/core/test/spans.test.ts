import { createGuard, emitGuardrail, firingsOf, runGuardrail } from "@fourgates/core";
import { context, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { crash, crashing, failing, passing, regex, stopOf, tracing, turn } from "./support.ts";

const P = "fastaiagent.guardrail";
const { OK, ERROR } = SpanStatusCode;

beforeEach(() => {
  vi.stubEnv("FASTAIAGENT_TRACE_PAYLOADS", undefined);
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
});

afterEach(() => {
  vi.unstubAllEnvs();
  context.disable();
  trace.disable();
});

test("G4: a span has exactly the documented attributes, and none of a fn's metadata", async () => {
  const { tracer, spans } = tracing();
  const fn = () => ({ passed: true, metadata: { note: "local" } });
  await createGuard(passing({ name: "café", position: "input", severity: "high", floor: true, fn }), {
    tracer,
  }).check("input", "hi");
  expect(spans()).toMatchObject([{ name: "guardrail.café", kind: SpanKind.INTERNAL }]);
  expect(spans()[0]?.attributes).toEqual({
    "openinference.span.kind": "GUARDRAIL",
    span_type: "guardrail",
    [`${P}.name`]: "café",
    [`${P}.position`]: "input",
    [`${P}.passed`]: true,
    [`${P}.errored`]: false,
    [`${P}.floor`]: true,
    [`${P}.checks`]: '[{"name": "caf\\u00e9", "result": "pass"}]',
    [`${P}.action`]: "block",
    [`${P}.action_taken`]: "none",
    [`${P}.severity`]: "high",
  });
});

test.each([
  ["a block", failing(), "block", "blocked", ERROR],
  ["a warning", failing({ action: "warn" }), "block", "warned", ERROR],
  ["a mask", regex("hi", { action: "mask" }), "block", "masked", ERROR],
  ["an override", failing({ action: "override" }), "block", "overridden", ERROR],
  ["a refused reask", failing({ action: "reask" }), "block", "blocked", ERROR],
  ["an observer's failure", failing({ blocking: false }), "block", "blocked", ERROR],
  ["an error", crashing(), "error", "blocked", ERROR],
  ["an error that fails open", crashing({ onError: "allow" }), "error", "none", OK],
])("G4: %s leaves one span", async (_, rule, result, taken, code) => {
  const { tracer, spans } = tracing();
  await Promise.allSettled([createGuard(rule, { tracer }).check("output", ["hi", "hi"])]);
  expect(spans()).toMatchObject([{ status: { code }, events: [] }]);
  expect(spans()[0]?.attributes).toMatchObject({
    [`${P}.checks`]: `[{"name": "${rule.name}", "result": "${result}"}]`,
    [`${P}.action_taken`]: taken,
  });
  expect(spans()[0]?.attributes).not.toHaveProperty([`${P}.severity`]);
});

test("G4: each reply of a run leaves a span, and a rule that never ran leaves none", async () => {
  const { tracer, spans } = tracing();
  const rules = [passing({ name: "in", position: "input" }), failing({ action: "reask" }), passing()];
  await stopOf(createGuard(rules, { tracer }).run("hi", () => "reply"));
  expect(spans().map(({ name }) => name)).toEqual(
    ["in", "failing", "passing", "failing"].map((name) => `guardrail.${name}`),
  );
});

test("G4: a span sits under the active one, wraps its check, and gives the firing its trace id", async () => {
  const { tracer, spans } = tracing();
  const fn = async () => {
    await turn();
    tracer.startSpan("judge").end();
    return true;
  };
  const guard = createGuard([passing({ fn }), failing({ blocking: false })], { tracer });
  const outcome = await tracer.startActiveSpan("app", (span) =>
    guard.check("output", "hi").finally(() => span.end()),
  );
  const nameOf = (id?: string) => spans().find((span) => span.spanContext().spanId === id)?.name;
  expect(spans().map((span) => [span.name, nameOf(span.parentSpanContext?.spanId)])).toEqual([
    ["judge", "guardrail.passing"],
    ["guardrail.passing", "app"],
    ["guardrail.failing", "app"],
    ["app", undefined],
  ]);
  expect((await firingsOf(outcome))[0]?.traceId).toBe(spans()[0]?.spanContext().traceId);
});

test("G4: runGuardrail leaves no span, and emitGuardrail leaves the one that a guard would", async () => {
  const { provider, spans } = tracing();
  trace.setGlobalTracerProvider(provider);
  const rule = failing({ action: "warn" });
  const result = await runGuardrail(rule, "hi");
  expect(spans()).toEqual([]);
  emitGuardrail(undefined, rule, result);
  await createGuard(rule).check("output", "hi");
  const [emitted, own] = spans().map(({ name, attributes, status, instrumentationScope }) => ({
    name,
    attributes,
    status,
    scope: instrumentationScope.name,
  }));
  expect(emitted).toEqual(own);
  expect(own).toMatchObject({ scope: P, status: { message: "Blocked by guardrail: failing" } });
});

test.each([
  ...[undefined, "", "1", "true", " YES ", "On"].map((value) => [value, "Pattern matched"]),
  ...["0", "false", "no", "OFF", "ture"].map((value) => [value, undefined]),
])("G5: with the payload switch at %j the status description is %j", async (value, message) => {
  vi.stubEnv("FASTAIAGENT_TRACE_PAYLOADS", value);
  const { tracer, spans } = tracing();
  await stopOf(createGuard(regex("hi"), { tracer }).check("output", "hi"));
  expect(spans()[0]?.status).toEqual({ code: ERROR, message });
  expect(spans()[0]?.attributes[`${P}.passed`]).toBe(false);
});

test.each([
  ["has no startSpan", {}],
  ["throws", { startSpan: crash }],
  ["gives no span", { startSpan() {} }],
  ["gives a span whose every method throws", { startSpan: () => new Proxy({}, { get: () => crash }) }],
])("G4: a tracer that %s changes no verdict", async (_, broken) => {
  const tracer = broken as never;
  const guard = createGuard(regex("bad"), { tracer });
  expect((await guard.check("output", "good")).results).toMatchObject([{ passed: true, errored: false }]);
  const stop = await stopOf(guard.check("output", "bad"));
  expect(stop.errored).toBe(false);
  expect(() => emitGuardrail(tracer, regex("bad"), stop.results[0] as never)).not.toThrow();
});
