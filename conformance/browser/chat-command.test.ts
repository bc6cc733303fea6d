// The chat app as a process, which is stopped and started again under an open page.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempDisposable, readdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { startProvider } from "@fourgates/conformance/provider";
import { expect, onTestFinished, test } from "vitest";
import { byKeywords } from "../../examples/chat/stand-ins/script.ts";
import { openChat } from "./chat-page.ts";
import { keepPicture } from "./chromium.ts";

async function newApp(env = {}) {
  const data = await mkdtempDisposable(join(tmpdir(), "fourgates-"));
  onTestFinished(data.remove);
  function launch(port) {
    const words = ["examples/chat/main.ts", "--port", port, "--data", data.path];
    const child = spawn(process.execPath, ["--import", "tsx", ...words], { env });
    onTestFinished(() => void child.kill());
    return child;
  }
  let child = launch("0");
  const [url, port] = /http:\S+:(\d+)/.exec(await once(child.stdout, "data"));
  return {
    url,
    launchSecond: () => launch(port),
    stop: () => child.kill() && once(child, "exit"),
    start() {
      child = launch(port);
      return once(child.stdout, "data");
    },
    credits: async () => (await readdir(data.path)).filter((name) => name.startsWith("credit-")).length,
  };
}

test("an Approve that finds the server stopped is offered again, and runs once after a restart", async () => {
  const { url, stop, start, credits } = await newApp();
  const { page, click, say, ends, shows, focused } = await openChat(url);
  await click("Approval");
  await ends("needs your approval");
  await stop();
  await click("Approve");
  await ends("The server can't be reached.");
  await shows("issueCredit may have run");
  await keepPicture(page, "chat-failed-approve");

  await start();
  expect(await credits()).toBe(0);
  await click("Approve again");
  await ends("next invoice.");
  await shows("issueCredit ran");
  expect(await focused()).toBe("Message");
  await say("Hello");
  await ends("What do you need?");
  expect(await credits()).toBe(1);
});

test("a credit whose answer was lost doesn't run again after a restart, and a message can be tried again", async () => {
  const { url, stop, start, credits } = await newApp();
  const { page, click, say, ends, log } = await openChat(url);
  await click("Approval");
  await ends("needs your approval");
  await page.route("**/api/chat", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await click("Approve");
  await ends("issueCredit may have run");
  expect(await credits()).toBe(1);

  await stop();
  await start();
  await click("Approve again");
  await ends("next invoice.");
  expect(await log.innerText()).toMatch(/issueCredit ran.*Credited \$20 earlier, and not again/s);
  expect(await credits()).toBe(1);

  await stop();
  await say("Hello");
  await ends("The server can't be reached.");
  await keepPicture(page, "chat-server-away");
  await start();
  await click("Try again");
  await ends("What do you need?");
});

test("with a key, the model and the judge are the one that the environment names", async () => {
  await using provider = await startProvider(byKeywords);
  const env = { OPENAI_API_KEY: randomUUID(), OPENAI_BASE_URL: provider.baseURL, OPENAI_MODEL: "named" };
  const { click, ends } = await openChat((await newApp(env)).url);
  await click("4 Off topic");
  await ends("Stopped by on-topic");
  const asked = provider.requests.map(({ body }) => `${body.model} as ${body.tools ? "model" : "judge"}`);
  expect(new Set(asked)).toEqual(new Set(["named as model", "named as judge"]));
});

test("the command says when its port is taken", async () => {
  const second = (await newApp()).launchSecond();
  const [complaint, [code]] = await Promise.all([readText(second.stderr), once(second, "exit")]);
  expect([code, complaint]).toEqual([1, expect.stringMatching(/Port \d+ is taken/)]);
});
