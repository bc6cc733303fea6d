import { serve } from "@fourgates/conformance/serve";
import { createGuard } from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";
import { expect, test, vi } from "vitest";
import { never, stopOf } from "./support.ts";

const forbidding = (pattern, more = {}) => ({
  name: pattern,
  implementation_type: "regex",
  config: { pattern },
  ...more,
});
const documentOf = (version, ...guardrail_rules) => ({
  body: { version, guardrail_rules, approval_policies: null },
});

function load(url, options = {}) {
  const warnings = [];
  const loading = loadPolicy(url, {
    apiKey: "plane-key",
    onWarning: (said) => warnings.push(said),
    ...options,
  });
  return Object.assign(loading, { warnings });
}

test.each(["", "/", "/public/v1/policy"])(
  "a plane at %j gives this agent's rules, and reports those it skips",
  async (path) => {
    const rules = [
      forbidding("a"),
      { name: "theirs" },
      forbidding("b", { agent_ids: ["ours"] }),
      { floor: true, agent_ids: ["other"] },
    ];
    await using plane = await serve(() => documentOf("v1", ...rules));
    const loading = load(plane.url + path, { agentId: "ours" });
    expect(await loading).toMatchObject({
      version: "v1",
      rules: ["a", "b"].map((name) => ({ name, origin: "plane" })),
      skipped: [{ name: "theirs", reason: expect.stringContaining("code rule") }],
    });
    expect(loading.warnings).toEqual([expect.stringContaining('"theirs"')]);
    expect(plane.requests).toMatchObject([
      { path: "/public/v1/policy", headers: { "x-api-key": "plane-key" } },
    ]);
  },
);

test.each([
  [{ status: 500 }, "HTTP 500"],
  [{ status: 401 }, "check the key"],
  [{ body: "<html>" }, "not JSON"],
  [{ body: { error: "Try later" } }, "not a policy"],
  [{ body: { guardrail_rules: {} } }, "not a policy"],
  [{ body: " ".repeat(5 * 2 ** 20) }, "limit of 4 MiB"],
  [documentOf("v1", forbidding("a"), { name: "base", floor: true }), 'the floor rule "base"'],
])("first fetch %# is an error, never an empty policy", async (reply, why) => {
  await using plane = await serve(() => reply);
  await expect(load(plane.url)).rejects.toThrow(why);
});

test("a plane that stalls or is down is an error", async () => {
  const plane = await serve(never);
  await expect(load(plane.url, { timeoutMs: 20 })).rejects.toThrow(/didn't answer.*timeout/);
  await plane.close();
  await expect(load(plane.url)).rejects.toThrow("didn't answer");
});

test("the key follows no redirect, and shows in no error", async () => {
  await using other = await serve(() => documentOf("v1"));
  await using plane = await serve(() => ({ status: 307, headers: { location: other.url } }));
  await expect(load(plane.url)).rejects.toThrow("follows no redirect");
  await expect(load(plane.url, { apiKey: "hid\nden" })).rejects.toThrow(/^(?!.*hid).*copy it again/s);
  expect(other.requests).toEqual([]);
});

test("a failed refresh keeps the last good policy, and reports it", async () => {
  const replies = [
    documentOf("v1", forbidding("old")),
    { status: 503 },
    documentOf("v2", { floor: true }),
    documentOf("v3", forbidding("new")),
  ];
  await using plane = await serve(() => replies.shift());
  const loading = load(plane.url);
  const policy = await loading;
  const guard = createGuard(policy);
  await expect(policy.refresh()).rejects.toThrow("HTTP 503");
  await expect(policy.refresh()).rejects.toThrow("floor rule");
  await stopOf(guard.check("output", "old"));
  expect([policy.version, ...loading.warnings]).toEqual([
    "v1",
    ...Array(2).fill(expect.stringContaining("last good policy")),
  ]);
  await policy.refresh();
  expect((await stopOf(guard.check("output", "old new"))).guardrailName).toBe("new");
});

test("refreshing on an interval outlives a failure, and warns once of a skipped rule", async () => {
  const replies = [documentOf("v1", forbidding("a"), {}), { status: 500 }];
  await using plane = await serve(() => replies.shift() ?? documentOf("v2", forbidding("a"), {}));
  const loading = load(plane.url, { refreshMs: 1 });
  const policy = await loading;
  await vi.waitFor(() => expect(policy.version).toBe("v2"));
  policy.close();
  expect(loading.warnings).toEqual([expect.stringContaining("skipped"), expect.stringContaining("HTTP 500")]);
});
