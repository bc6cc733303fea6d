import { expect, onTestFinished } from "vitest";
import { newPage } from "./chromium.ts";

/** The chat app's page, as a user works it. A script error fails the test. */
export async function openChat(url: string) {
  const page = await newPage();
  page.setDefaultTimeout(30_000);
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(url);
  const log = page.getByRole("log");
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const idle = () => page.locator("[aria-busy=false]").waitFor();
  return {
    page,
    log,
    button,
    click: (name: string) => button(name).click(),
    shows: (text: string | RegExp) => log.getByText(text).last().waitFor(),
    /** Waits for a text, and then for the end of its reply. */
    ends: (text: string | RegExp) => log.getByText(text).last().waitFor().then(idle),
    panel: (name: string) => page.getByRole("region", { name }).innerText(),
    focused: () => page.evaluate(() => document.activeElement?.ariaLabel),
    async say(text: string) {
      await page.getByLabel("Message").fill(text);
      await button("Send").click();
    },
  };
}
