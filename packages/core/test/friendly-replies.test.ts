import { createGuard, firingsOf, pseudonymize } from "@fourgates/core";
import { isNotice, NOTICES, orThrow, Run } from "@fourgates/core/adapter";
import { describe, expect, test, vi } from "vitest";
import { finishParts, replyParts, wholeReply } from "../src/adapter/language-model/stopped-reply.ts";
import { deniedNotice, isDenial } from "../src/run/notices.ts";
import { assistant, callPart, read, requestIn, result, SITE, sent, user } from "./prompts.ts";
import { crash, GATES, passing, regex, stopOf } from "./support.ts";

const reply = "Sorry.";
const [sorry, next, withheld] = [assistant(reply), user("Next"), user(NOTICES.message)];
const verdict = (position, options?) =>
  passing({ position, fn: (text) => !text.includes("BAD"), ...options });
const reaches = async (...request) => JSON.stringify(await sent(...request)).includes("BAD");

describe("G19: a verdict rule reads a turn again that a reply has answered", () => {
  test.each([
    ["the reply", [sorry], reply],
    ["the reply after released text", [assistant("So far. Sor", "ry.")], ` ${reply}\n`],
    ["the reply after a step", [assistant("Looking.", callPart({})), result("fine"), sorry], reply],
    ["the reply after a blank message", [assistant(" "), sorry], reply],
    ["any text, where a function replies", [assistant("Whatever")], () => "Other"],
  ])("and knows it by %s", async (_, answer, reply) => {
    expect(await sent(verdict("input", { reply }), [user("BAD"), ...answer, next])).toEqual([
      withheld,
      ...answer,
      next,
    ]);
  });

  test("and knows it by the guard's reply, or by another rule's", async () => {
    const prompt = [user("BAD"), sorry, next];
    expect(await reaches(verdict("input"), prompt, { reply })).toBe(false);
    expect(await reaches(verdict("input", { reply: "No." }), prompt, { reply })).toBe(false);
    expect(await reaches([verdict("input", { reply: "No." }), passing({ reply })], prompt)).toBe(false);
  });

  test("at the tool_result gate too", async () => {
    const prompt = [user("Hi"), assistant(callPart({})), result("BAD"), sorry, next];
    expect((await sent(verdict("tool_result"), prompt, { reply }))[2].content[0].output.value).toBe(
      NOTICES.result,
    );
  });

  test.each([
    ["after", false],
    ["sentence", false],
    ["hold", true],
  ])("at the output gate if its text may have been shown, as under %s", async (stream, isKept) => {
    const prompt = [user("Hi"), assistant(`BAD ${reply}`), next];
    expect(await reaches(verdict("output", { stream }), prompt, { reply })).toBe(isKept);
  });

  test.each([
    ["an ordinary answer", [assistant("Fine."), next]],
    ["an ordinary answer before a stopped turn", [assistant("Fine."), user("Hi"), sorry, next]],
    [
      "an ordinary step and answer",
      [assistant("Looking.", callPart({})), result("fine"), assistant("Fine."), next],
    ],
    ["an answer that the user follows with the reply's words", [assistant("Fine."), user(reply)]],
  ])("but not one that got %s", async (_, rest) => {
    expect(await reaches(verdict("input"), [user("BAD"), ...rest], { reply })).toBe(true);
  });

  test("but not a rule that gives no reply, or a reply that only a shadow rule has", async () => {
    const prompt = [user("BAD"), sorry, next];
    expect(await reaches([verdict("input"), passing({ reply })], prompt)).toBe(true);
    expect(
      await reaches([verdict("input", { reply: "No." }), passing({ reply, shadow: true })], prompt),
    ).toBe(true);
  });

  test("G22: and a shadow rule does so by its own reply", async () => {
    const run = new Run(createGuard(verdict("input", { reply, shadow: true })));
    const prompt = [user("BAD"), sorry, next];
    expect((await requestIn(run, prompt)).messages).toEqual(prompt);
    expect(await firingsOf(run.link({}))).toMatchObject([{ wouldHave: "rewritten" }]);
  });
});

describe("G19: in a history", () => {
  test("our own reply isn't judged, but text beside it is, and so are a user's words", async () => {
    const rule = regex("BAD|Sorry");
    expect(await sent(rule, [user("Hi"), sorry, next], { reply })).toEqual([user("Hi"), sorry, next]);
    expect(await reaches(rule, [user("Hi"), assistant("BAD", reply), next], { reply })).toBe(false);
    const calling = [user("Hi"), assistant(reply, callPart({ q: "BAD" })), result("fine"), next];
    expect((await sent(regex("BAD", { position: "tool_call" }), calling, { reply }))[1]).toEqual(
      assistant(reply, callPart({})),
    );
    expect(
      (await sent(regex("Sorry", { position: "input" }), [user(reply), sorry, next], { reply }))[0],
    ).toEqual(withheld);
  });

  test("a new message is a stop, and is never just withheld", async () => {
    await stopOf(sent(regex("BAD", { position: "input" }), [user("BAD")], { reply }));
    await stopOf(
      sent(regex("BAD", { position: "tool_result" }), [assistant(callPart({})), result("BAD")], { reply }),
    );
  });

  test("a past message is a stop without a reply, or where none can be given", async () => {
    const [rule, prompt] = [regex("BAD", { position: "input" }), [user("BAD"), sorry, next]];
    await stopOf(sent(rule, prompt));
    expect((await stopOf(sent(rule, prompt, { reply }, { site: {} }))).message).toContain(
      "can't give a reply",
    );
  });

  test("a mask that may not be applied withholds its message, and one that may is applied", async () => {
    const [mask, prompt] = [
      regex("BAD", { position: "input", action: "mask" }),
      [user("a BAD"), sorry, next],
    ];
    expect((await sent(mask, prompt, { reply }))[0]).toEqual(withheld);
    expect((await sent(mask, prompt, { reply, rewrite: true }, { site: { canReply: true } }))[0]).toEqual(
      withheld,
    );
    expect((await sent(mask, prompt, { reply, rewrite: true }))[0]).toEqual(user("a [REDACTED]"));
  });

  test.each([[[user("BAD"), sorry, next]], [[assistant(callPart({})), result("BAD"), sorry, next]]])(
    "what is withheld stays so in each request of the run, and is judged once, case %#",
    async (prompt) => {
      const fn = vi.fn((text) => !text.includes("BAD"));
      const run = new Run(
        createGuard(
          ["input", "tool_result"].map((position) => passing({ position, fn })),
          { reply },
        ),
      );
      await orThrow(run.input({ messages: read(prompt) }, SITE));
      for (const _ of [1, 2])
        expect(JSON.stringify(await requestIn(run, prompt))).toMatch(/^(?!.*BAD).*withheld/);
      expect(fn.mock.calls.filter(([text]) => text.includes("BAD"))).toHaveLength(1);
    },
  );

  test("only our exact notices count as notices", () => {
    expect([NOTICES.call, `${NOTICES.call} BAD`, undefined].map(isNotice)).toEqual([true, false, false]);
  });

  test("G18: placeholders are no reason for a reply", async () => {
    expect(await sent(pseudonymize(), [user("a@example.com")], { reply })).toEqual([user("[EMAIL_1]")]);
  });
});

describe.each([
  ["v2", (reason) => reason, {}],
  [
    "v3",
    (unified) => ({ unified }),
    { inputTokens: { total: undefined }, outputTokens: { total: undefined } },
  ],
])("G19: a stopped model of specification %s", (specificationVersion, finish, noUsage) => {
  const model = { specificationVersion };
  const filtered = { finishReason: finish("content-filter"), usage: { total: 3 } };
  const usage = { total: 3, raw: { text: "BAD" } };

  test("gives the reply, and none of the provider's raw usage", () => {
    expect(wholeReply(model, reply, usage)).toEqual({
      content: [{ type: "text", text: reply }],
      ...filtered,
      warnings: [],
    });
    const id = expect.stringMatching(/./);
    expect(replyParts(model, reply, usage)).toEqual([
      { type: "text-start", id },
      { type: "text-delta", id, delta: reply },
      { type: "text-end", id },
      { type: "finish", ...filtered },
    ]);
  });

  test("finishes with an empty usage if it had none", () => {
    const [{ usage, ...part }] = finishParts(model, "error", undefined);
    expect(part).toEqual({ type: "finish", finishReason: finish("error") });
    expect(usage).toStrictEqual({ ...noUsage, raw: undefined });
  });
});

test("a denial is known only by its whole text", () => {
  const denied = deniedNotice("read_only");
  expect([denied, NOTICES.unapproved, `a ${denied}`, `${denied} a`].map(isDenial)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("a verdict rule reads a tool message's text in any turn", async () => {
  const messages = [{ role: "tool", texts: [{ text: "BAD" }] }, ...read([assistant("Fine."), next])];
  await stopOf(orThrow(new Run(createGuard(verdict("tool_result"))).input({ messages }, {})));
});

test("G4: what has passed isn't judged again in a later request", async () => {
  const onFiring = vi.fn();
  const run = new Run(
    createGuard(
      GATES.map((position) => regex("BAD", { position })),
      { onFiring },
    ),
  );
  const prompt = [user("Hi"), assistant("Looking.", callPart({})), result("fine")];
  for (const _ of [1, 2]) await requestIn(run, prompt);
  expect(onFiring).toHaveBeenCalledTimes(4);
});

describe("with rewrite", () => {
  const past = [user("BAD"), assistant("BAD"), next];

  test("G8: a re-ask is still a stop", async () => {
    const { message } = await stopOf(sent(regex("BAD", { action: "reask" }), past, { rewrite: true }));
    expect(message).not.toContain("faithfully");
  });

  test.each([
    ["blocks", verdict("input"), SITE],
    ["observes", verdict("input", { action: "override", blocking: false }), SITE],
    ["guards the output", verdict("output", { action: "override" }), SITE],
    ["can't be applied here", verdict("input", { action: "override" }), {}],
  ])("a verdict rule that %s still reads no past turn", async (_, rule, site) => {
    expect(await sent(rule, past, { rewrite: true }, { site })).toEqual(past);
  });
});

test("G3: a run whose rules can't be chosen sends nothing, even if it has nothing to judge", async () => {
  const system = { role: "system", content: "Be brief." };
  expect((await stopOf(sent(crash, [system]))).errored).toBe(true);
});

test("a system message is no fault where the system text can't be told", async () => {
  const messages = read([{ role: "system", content: "Be brief." }]);
  const run = new Run(createGuard(regex("BAD")));
  expect((await run.input({ messages, systemTexts: null }, SITE)).kind).toBe("pass");
});
