import {
  type ApprovalRequest,
  createGuard,
  type Decide,
  type Decision,
  type Effect,
  type Firing,
  flowPolicy,
  type GuardrailContext,
  type Rule,
  toolPolicy,
} from "@fourgates/core";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const tools = {
  refund: { inputSchema: z.object({ usd: z.string().transform(Number) }) },
  sendEmail: { inputSchema: z.object({ to: z.array(z.object({ address: z.string() })) }) },
  search: { inputSchema: z.record(z.string(), z.string()) },
};
type Tools = typeof tools;
interface Session {
  tenant: string;
}

const version = "1";
const allow: Decision = { action: "allow", reasonCode: "fine" };
const outcome = { action: "ask", reason_code: "other" } as const;

test("the types that an app has to name are exported", () => {
  expectTypeOf<Firing["effect"]>().toEqualTypeOf<Effect>();
  const approve = (request: ApprovalRequest, context: GuardrailContext) => request.tool === context.tool;
  const decide: Decide = () => allow;
  createGuard(toolPolicy({ version, decide }), { approve });
});

test("without the app's tools, any name and argument compiles", () => {
  toolPolicy<Session>({
    version,
    tools: ["any"],
    decide(call, context) {
      expectTypeOf(call).toEqualTypeOf<{ tool: string; arguments: Record<string, unknown> }>();
      expectTypeOf(context).toEqualTypeOf<Session>();
      return allow;
    },
  });
  toolPolicy({
    version,
    context: z.object({ tenant: z.string() }),
    decide: (_, { tenant }) => ({ action: "allow", reasonCode: tenant }),
  });
  toolPolicy({
    version,
    rules: [{ tools: "a", when: { "arguments.b": { above: 1 } }, ...outcome }],
    default: outcome,
  });
  flowPolicy({ version, tools: { any: { effect: "write", to: { thing: "email" } } } });
  flowPolicy({ version, tools: {} as Record<string, { untrusted: boolean }> });
  const wrappers = [
    <Context>(decide: Decide<Context>) => toolPolicy({ version, decide }),
    <Context, Own>(decide: Decide<Context, Own>) => toolPolicy<Context, Own>({ version, decide }),
    (options: Parameters<typeof flowPolicy>[0]) => flowPolicy({ ...options, shadow: true }),
    (options: Parameters<typeof toolPolicy>[0]) => toolPolicy({ ...options, shadow: true }),
  ];
  expectTypeOf(wrappers).toExtend<((given: never) => Rule)[]>();
});

test("decide narrows the parsed arguments by the tool's name", () => {
  toolPolicy<Session, Tools>({
    version,
    decide(call) {
      expectTypeOf(call.tool).toExtend<string>();
      if (call.tool === "refund") expectTypeOf(call.arguments).toEqualTypeOf<{ usd: number }>();
      // @ts-expect-error: there is no such tool
      if (call.tool === "refnud") return allow;
      // @ts-expect-error: it is another tool's argument
      if (call.tool === "sendEmail" && call.arguments.usd) return allow;
      return allow;
    },
  });
  const decide: Decide<Session, Tools> = () => allow;
  toolPolicy({ version, context: z.object({ tenant: z.string() }), decide });
  toolPolicy<Session, Tools>({ version, decide: (() => allow) as Decide<Session> });
});

test("decide must answer for a tool that the model made up", () => {
  toolPolicy<Session, Pick<Tools, "refund">>({
    version,
    // @ts-expect-error
    decide: (call) => (call.arguments.usd > 50 ? allow : allow),
  });
  toolPolicy<Session, Pick<Tools, "refund">>({
    version,
    decide(call) {
      if (call.tool !== "refund") expectTypeOf(call.arguments).toEqualTypeOf<Record<string, unknown>>();
      return allow;
    },
  });
});

test("a tool policy's entries and scope name tools or globs, and their arguments", () => {
  const policy = toolPolicy<Session, Omit<Tools, "search">>;
  const when = { "arguments.usd": { above: 50 }, "context.tenant": { equals: "north" } };
  policy({ version, rules: [{ tools: ["refund", "send*"], when, ...outcome }], default: outcome });
  policy({ version, tools: ["*"], exceptTools: ["refund"], default: outcome });
  // @ts-expect-error
  policy({ version, rules: [{ tools: "refnud", ...outcome }], default: outcome });
  policy({
    version,
    // @ts-expect-error
    rules: [{ tools: "refund", when: { "arguments.eur": { above: 50 } }, ...outcome }],
    default: outcome,
  });
  // @ts-expect-error
  policy({ version, exceptTools: ["refnud"], default: outcome });
});

test("a flow policy labels tools or globs, and each tool's own arguments", () => {
  flowPolicy<Tools>({
    version,
    tools: {
      sendEmail: { effect: "write", to: { "to.address": "email" } },
      refund: { effect: "spend", target: { ".": "exact" }, trusts: { id: "exact" } },
      search: { effect: "fetch", to: { anything: "url" } },
      "mcp_*": { effect: "write", to: { anything: "url" } },
      "get?": {},
      "[ab]": {},
    },
  });
  // @ts-expect-error
  flowPolicy<Tools>({ version, tools: { sendMail: { effect: "write" } } });
  // @ts-expect-error
  flowPolicy<Tools>({ version, tools: { sendEmail: { effect: "write", to: { usd: "email" } } } });
  // @ts-expect-error
  flowPolicy<Tools>({ version, tools: { refund: { effect: "spend", target: { id: "exact" } } } });
  // @ts-expect-error
  flowPolicy<Tools>({ version, tools: { "mcp_*": { untrustd: true } } });
});
