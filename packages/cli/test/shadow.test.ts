import { noPii } from "@fourgates/core";
import { expect, test } from "vitest";
import { check } from "../src/commands/check.ts";
import { rulesFor, tryGate, verdictOf } from "../src/trial.ts";
import { folderWith, PII, policyOf } from "./support.ts";

test("check lists a shadow rule with the action that it would take", async () => {
  const { path } = folderWith({ "policy.json": policyOf({ ...PII, shadow: true, on_error: "allow" }) });
  const { data, text } = await check(path("policy.json"));
  expect(data.rules).toMatchObject([{ name: "personal", action: "block", shadow: true }]);
  expect(text()).toMatch(/personal +pii +block \(shadow\)/);
  expect(text()).not.toMatch(/fails open/);
});

test("in a trial, a shadow rule's failure is observed and stops nothing", async () => {
  const rules = rulesFor([noPii({ position: "input", shadow: true })], "input", undefined);
  const judged = await tryGate(rules, async () => ({
    passed: false,
    errored: false,
    actionTaken: "blocked",
  }));
  expect(judged.map(verdictOf)).toEqual(["observed"]);
});
