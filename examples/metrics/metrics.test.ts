import { once } from "node:events";
import { createServer } from "node:http";
import { createGuard, noPii, withGuardrailContext } from "@fourgates/core";
import { metrics } from "@opentelemetry/api";
import { expect, onTestFinished, test } from "vitest";
import { metricsHandler } from "./serve-metrics.ts";

test("Prometheus gets counts by rule, gate, effect and label, from a guard that was made before the meter", async () => {
  const guard = createGuard(noPii({ position: "input" }), { labels: ({ tenant }) => ({ tenant }) });
  const check = (tenant, text) =>
    withGuardrailContext({ tenant }, () => guard.check("input", text)).catch(() => {});
  await check("north", "Too early to count");
  const server = createServer(metricsHandler()).listen(0, "127.0.0.1");
  onTestFinished(() => metrics.disable(server.close()));
  await once(server, "listening");

  for (const text of ["Hello", "Mine is 536-22-8145", "Hers is 536-22-8146"]) await check("north", text);
  await check("south", "Hello");
  const page = await (await fetch(`http://127.0.0.1:${server.address().port}/metrics`)).text();
  const valuesOf = (name) => page.split("\n").filter((line) => line.startsWith(`${name}{`));
  expect(valuesOf("fourgates_checks_total")).toEqual([
    expect.stringMatching(
      /tenant="north",rule="no_pii",gate="input",effect="none",errored="false",shadow="false".*} 1$/,
    ),
    expect.stringMatching(/tenant="north".*effect="blocked".*} 2$/),
    expect.stringMatching(/tenant="south".*effect="none".*} 1$/),
  ]);
  expect(valuesOf("fourgates_check_duration_count").map((line) => line.at(-1))).toEqual(["3", "1"]);
  expect(page).toContain('le="0.0001"');
  expect(page).not.toContain("536-22");
});
