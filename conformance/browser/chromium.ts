import { existsSync } from "node:fs";
import { chromium, type Page } from "playwright-core";
import { onTestFinished } from "vitest";

/** A page in the system's Chromium, or in the one that `CHROMIUM` names. It may reach only loopback and files. */
export async function newPage(): Promise<Page> {
  const executablePath =
    process.env.CHROMIUM ??
    ["/usr/bin/chromium", "/usr/bin/chromium-browser", "/usr/bin/google-chrome"].find(existsSync);
  if (!executablePath) throw new Error("These tests need Chromium; install it, or set CHROMIUM to its path");
  const browser = await chromium.launch({
    executablePath,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  onTestFinished(() => browser.close());
  return browser.newPage({ viewport: { width: 1100, height: 720 } });
}

/** With `SCREENSHOTS` set to a folder, keeps a picture there, as for the docs. */
export async function keepPicture(page: Page, name: string): Promise<void> {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
}
