import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { startProvider } from "@fourgates/conformance/provider";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { emptyApp, tarball, tool } from "./app.ts";

test("core and the AI SDK adapter bundle for the edge, and stop a stream in workerd", async () => {
  const { run, cwd, write } = emptyApp();
  await run(
    "npm",
    "install",
    "--no-audit",
    "--prefer-offline",
    tarball("core"),
    tarball("ai-sdk"),
    "ai",
    "@ai-sdk/openai",
  );
  const bundle = async (contents, ...external) => {
    const options = { bundle: true, minify: true, write: false, format: "esm", conditions: ["workerd"] };
    const { outputFiles } = await build({
      ...options,
      stdin: { contents, loader: "ts", resolveDir: cwd },
      external: ["node:async_hooks", ...external],
    });
    return outputFiles[0].text;
  };
  const ours = await bundle('export * from "@fourgates/core"; export * from "@fourgates/ai-sdk";', "ai");
  console.log(
    `The bundle has ${Math.round(ours.length / 1000)} kB, and ${Math.round(gzipSync(ours).length / 1000)} kB gzipped.`,
  );

  await using provider = await startProvider([{ text: ["It is ", "536-22", "-8145."] }]);
  write("worker.js", await bundle(readFileSync("examples/edge/worker.ts", "utf8")));
  write(
    "config.capnp",
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "provider", external = (address = "${new URL(provider.baseURL).host}", http = ())),
        (name = "main", worker = (modules = [(name = "worker", esModule = embed "worker.js")], globalOutbound = "provider",
          compatibilityDate = "2025-01-01", compatibilityFlags = ["nodejs_als"])),
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`,
  );
  const workerd = spawn(tool("workerd"), ["serve", "config.capnp", "--control-fd=1"], {
    cwd,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => process.kill(-workerd.pid));
  const { port } = JSON.parse((await workerd.stdout[Symbol.asyncIterator]().next()).value);
  expect(await (await fetch(`http://127.0.0.1:${port}`)).json()).toEqual([
    "It is |no_pii",
    expect.stringMatching(/errored.*code generation/),
    expect.stringMatching(/errored.*node:vm/),
  ]);
});
