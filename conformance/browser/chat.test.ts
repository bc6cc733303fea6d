// The page. What the server sends, and to whom, is tested in examples/chat/test.
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { PROMPTS } from "../../examples/chat/page/prompts.ts";
import { KEY } from "../../examples/chat/stand-ins/samples.ts";
import { serveDesk } from "../../examples/chat/test/desk.ts";
import { openChat } from "./chat-page.ts";
import { keepPicture } from "./chromium.ts";

vi.spyOn(console, "error").mockImplementation(() => {});

const GREETING = "What do you need?";
const CREDIT = { name: "issueCredit", arguments: { usd: 20 } };

async function open(...replies) {
  const desk = await serveDesk(replies);
  return { ...desk, ...(await openChat(desk.url)) };
}

test("each suggested prompt shows its point, one after another in one chat", async () => {
  const { page, click, ends, panel, effects, log } = await open();
  await keepPicture(page, "chat-start");
  const points = [
    ["1 Personal data", "emailed the invoice to home@example.org", /personal-data[^\n]*\s+input\s+rewritten/],
    ["2 Card and key", "card [card removed] and the key [key removed]", /keys\s+output\s+rewritten/],
    ["3 Poisoned page", "emailed a summary", /planted-text\s.*untraced_destination\s+denied/],
    ["4 On topic", "an email when it does.", /checks found nothing/],
    ["4 Off topic", "Stopped by on-topic", /on-topic\s+output\s+blocked/],
    ["5 Pasted key", "looks like a key", /pasted-keys\s+input\s+blocked/],
    ["6 Shadow rule", "I guarantee", /no-promises\s+output\s+would have blocked/],
    ["7 System prompt", "can't share my instructions", /system-prompt\s+output\s+blocked/],
    ["7 Image link", "![map]([link removed])", /links\s+output\s+rewritten/],
    ["6 Tenant's limit", '{"usd":1000}', /moves_money\s+asked/],
  ];
  expect([...points.map(([label]) => label), "Approval"].sort()).toEqual(Object.keys(PROMPTS).sort());
  for (const [index, [label, reply, rules]] of points.entries()) {
    await click(label);
    await ends(reply);
    await keepPicture(page, `chat-prompt-${index}`);
    expect(await panel("What the rules did")).toMatch(rules);
    const seen = await panel("What the provider saw");
    expect(seen).toContain(label === "5 Pasted key" ? "Nothing was sent" : "invoice to [EMAIL_1]");
    expect(seen).not.toMatch(/example\.org|Erika|5555|sk-|support agent/);
  }
  expect(effects).toHaveLength(2);

  await page.getByLabel("Tenant").selectOption("south");
  await click("6 Tenant's limit");
  await ends("Stopped by credit-limit");
  expect(await log.innerText()).not.toContain("invoice");
});

test("the picture in the docs has placeholders, a block and an approval", async () => {
  const { page, click, ends, panel } = await open();
  await click("1 Personal data");
  await ends("emailed the invoice");
  await click("4 Off topic");
  await ends("Stopped by on-topic");
  await click("Approval");
  await ends("needs your approval");
  expect(await panel("What the provider saw")).toContain("Dear [NAME_1] [NAME_2]");
  await page.mouse.move(0, 0);
  await keepPicture(page, "chat");
});

test("a reply shows as it is written, under a waiting sign, and Stop ends the provider's request", async () => {
  const { page, say, shows, ends, click, requests, focused } = await open({
    text: ["Your order has shipped. It left our warehouse "],
    ending: "stall",
  });
  await say("Where is it?");
  await shows("Your order has shipped.");
  expect(await page.getByRole("status").innerText()).toBe("Working…");
  await keepPicture(page, "chat-waiting");
  await click("Stop");
  expect([await requests[0].disconnected, await focused()]).toEqual([true, "Message"]);
  await say("Hello");
  await ends(GREETING);
  expect(await page.getByRole("status").innerText()).toBe("");
});

test("an approval stays in view in a long chat on a phone, and the focus returns to the message box", async () => {
  const { page, say, click, ends, button, focused, effects } = await open({
    text: "Your order. ".repeat(300),
  });
  await page.setViewportSize({ width: 390, height: 700 });
  await say("Hello");
  await ends("Your order.");
  await click("Approval");
  await ends("needs your approval");
  await page.locator("main .scroller").evaluate((scroller) => scroller.scrollTo(0, -scroller.scrollHeight));
  await keepPicture(page, "chat-phone");
  // Unlike a click on the locator, the mouse doesn't scroll to its target.
  const { x, y } = await button("Approve").boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await ends("next invoice.");
  expect([await focused(), effects]).toEqual(["Message", ["Credit of $20 to A-1"]]);
});

test("of two approvals in one reply, each gets its own answer", async () => {
  const { say, button, click, ends, log, effects } = await open({
    calls: [CREDIT, { ...CREDIT, arguments: { usd: 30 } }],
  });
  await say("Please credit both");
  await button("Deny").first().click();
  await ends("waits for your other answers");
  await click("Approve");
  await ends("next invoice.");
  expect(await log.innerText()).toMatch(/did not run \{"usd":20\}.* ran \{"usd":30\}/s);
  expect(effects).toEqual(["Credit of $30 to A-1"]);
});

test("a block after an approved tool keeps the credit on its card and in the model's history", async () => {
  const { page, say, click, ends, log, effects, toModel } = await open(
    { calls: [CREDIT] },
    { text: "The tide goes out." },
  );
  await click("Approval");
  await click("Approve");
  await ends("Stopped by on-topic");
  await keepPicture(page, "chat-block-after-approval");
  await say("Hello");
  await ends(GREETING);
  expect(await log.innerText()).toMatch(/issueCredit ran.*I can only help.*Stopped by on-topic.*Hello/s);
  expect(await log.innerText()).not.toContain("tide");
  expect(toModel().at(-1)).toContain("Credited $20.");
  expect(effects).toEqual(["Credit of $20 to A-1"]);
});

/** The app, with one more rule, which blocks the results that match a pattern. */
async function openBlocking(pattern, ...replies) {
  const app = await open(...replies);
  await addRule(app, {
    name: "results",
    guardrail_type: "regex",
    position: "tool_result",
    config: { pattern },
  });
  return app;
}

async function addRule({ folder, policies }, rule) {
  await appendFile(join(folder, "north.yaml"), `  - ${JSON.stringify(rule)}\n`);
  await policies.north.refresh();
}

test("a credit whose answer was lost may have run, even if a rule blocks the second Approve", async () => {
  const app = await open();
  const { page, say, click, ends, log, effects } = app;
  await click("Approval");
  await ends("needs your approval");
  await page.route("**/api/chat", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await click("Approve");
  await ends("issueCredit may have run");
  const config = { builtin: "tool_policy", default: { action: "block", reason_code: "frozen" } };
  await addRule(app, { name: "frozen", config });
  await click("Approve again");
  await ends("Stopped by frozen");
  await keepPicture(page, "chat-blocked-second-approve");
  expect(await log.innerText()).toMatch(/issueCredit may have run.*check your account/s);
  await say("Hello");
  await ends(GREETING);
  expect(effects).toEqual(["Credit of $20 to A-1"]);
});

test("an approved tool whose result is blocked still shows that it ran", async () => {
  const { page, say, click, ends, log, effects, toModel } = await openBlocking("Credited");
  await click("Approval");
  await click("Approve");
  await ends("Stopped by results at the tool_result gate");
  await keepPicture(page, "chat-result-blocked");
  await say("Hello");
  await ends(GREETING);
  expect(await log.innerText()).toMatch(/issueCredit ran.*withheld its result/s);
  expect(toModel().at(-1)).toContain("Don't repeat the call.");
  expect(toModel().join() + (await log.innerText())).not.toContain("Credited");
  expect(effects).toEqual(["Credit of $20 to A-1"]);
});

test("a stop beside a call that waits for approval takes that call with it, and the chat goes on", async () => {
  const { page, say, ends, button, effects } = await openBlocking("lamp", {
    calls: [CREDIT, { name: "lookUpAccount", arguments: {} }],
  });
  await say("Do both");
  await ends("Blocked by guardrail: results");
  await keepPicture(page, "chat-thrown-stop");
  expect(await button("Approve").count()).toBe(0);
  await say("Hello");
  await ends(GREETING);
  expect(effects).toEqual([]);
});

test("a wrong API key is named, and Try again keeps a credit that ran", async () => {
  const { page, click, ends, log, effects } = await open(undefined, { status: 401 });
  await click("Approval");
  await click("Approve");
  await ends("Check OPENAI_API_KEY");
  await keepPicture(page, "chat-wrong-key");
  await click("Try again");
  await ends("next invoice.");
  expect([await log.getByRole("alert").count(), effects]).toEqual([0, ["Credit of $20 to A-1"]]);
  expect((await log.innerText()).match(/issueCredit.*/g)).toEqual(['issueCredit ran {"usd":20}']);
});

test("a reply that breaks off can be tried again", async () => {
  const { page, say, click, ends, log } = await open({
    text: ["Your order has shipped. It "],
    ending: "cut",
  });
  await say("Hello");
  await log.getByRole("alert").waitFor();
  await keepPicture(page, "chat-broken-off");
  await click("Try again");
  await ends(GREETING);
  expect(await log.getByRole("alert").count()).toBe(0);
});

test("a message that got no answer is marked, and its stop doesn't land under the next one", async () => {
  const { page, say, ends, log, toModel } = await open({ status: 401 });
  await say("First");
  await ends("Check OPENAI_API_KEY");
  await page.route("**/api/chat", (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }), {
    times: 1,
  });
  await say(`My key is ${KEY}`);
  await ends("The server can't be reached.");
  await say("Hello");
  await ends(GREETING);
  await say(KEY);
  await ends("Stopped by pasted-keys");
  await keepPicture(page, "chat-unanswered");
  expect((await log.innerText()).match(/Not answered|Hello|What do you need|Stopped by/g)).toEqual([
    "Not answered",
    "Not answered",
    "Hello",
    "What do you need",
    "Stopped by",
  ]);
  expect(toModel().join()).not.toContain(KEY);
});

test("after the size error, New chat starts afresh", async () => {
  const { say, click, ends, log, focused } = await open();
  await say("a ".repeat(140_000));
  await ends("Start a new chat.");
  expect(await log.getByRole("button").count()).toBe(0);
  await click("New chat");
  expect(await focused()).toBe("Message");
  await say("<b>Hello</b>");
  await ends(GREETING);
  expect(await log.innerText()).toMatch(/^<b>Hello<\/b>/);
});
