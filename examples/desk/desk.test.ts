import { execFile } from "node:child_process";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startProvider } from "@fourgates/conformance/provider";
import { expect, test } from "vitest";

test.each(["ai-sdk", "langchain"])(
  "a pause in %s resumes in a second process, and not in a third",
  async (framework) => {
    const calls = [
      { name: "issueCredit", arguments: { account: "A-1", usd: 20 } },
      { name: "readAccount", arguments: { account: "A-1" } },
    ];
    await using provider = await startProvider([{ calls }, { text: "Credited." }]);
    await using folder = await mkdtempDisposable(join(tmpdir(), "fourgates-"));
    const words = [
      "--import",
      "tsx",
      join(import.meta.dirname, "one-process.ts"),
      framework,
      folder.path,
      provider.baseURL,
    ];
    const toolsRun = () => promisify(execFile)(process.execPath, words, { env: {} });
    expect((await toolsRun()).stdout).toBe("readAccount\n");
    expect((await toolsRun()).stdout).toBe("issueCredit\n");
    await expect(toolsRun()).rejects.toMatchObject({
      stdout: "",
      stderr: expect.stringContaining("used already"),
    });
    expect(provider.requests).toHaveLength(2);
  },
);
