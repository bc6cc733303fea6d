import { chmodSync, linkSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { probeCommand } from "../src/commands/probe.ts";
import { scan } from "../src/commands/scan.ts";
import { checkOutputs } from "../src/output-files.ts";
import { Calls } from "../src/probe/calls.ts";
import { readText } from "../src/read-text.ts";
import { folderWith, lines, PII, policyOf, SSN } from "./support.ts";

function checking() {
  const { path } = folderWith({ input: "Kept" });
  mkdirSync(path("deep/er"), { recursive: true });
  symlinkSync("input", path("soft"));
  symlinkSync("new", path("dangling"));
  symlinkSync(".", path("here"));
  symlinkSync("deep/er", path("down"));
  linkSync(path("input"), path("hard"));
  // `join` would tidy the spelling.
  const file = (name, spelling, use = "replaced") => ({ name, path: `${path(".")}/${spelling}`, use });
  return { path, file };
}

test.each(["input", "./deep/../input", "soft", "hard", "here/input", "down/../../input", "down/../input"])(
  "an output spelled %s is refused as the input",
  (spelling) => {
    const { file } = checking();
    expect(() => checkOutputs([file("the log", "input", "read"), file("--html", spelling)])).toThrow(
      /^--html .* is the same file as the log .*choose another path/,
    );
  },
);

test.each([
  ["new", "dangling"],
  ["new", "here/new"],
  ["later/new", "here/later/new"],
])("the outputs %s and %s are one file, though it isn't there yet", (one, other) => {
  const { file } = checking();
  expect(() => checkOutputs([file("--log", one, "updated"), file("--pins", other, "updated")])).toThrow(
    "same file",
  );
});

test("a policy's URL is its file", () => {
  const { file, path } = checking();
  const policy = { name: "the policy", path: pathToFileURL(path("input")).href, use: "read" };
  expect(() => checkOutputs([policy, file("--save", "input")])).toThrow("same file");
});

test("a result may replace its baseline, a device may take two outputs, and a cache makes its folder", () => {
  const { file } = checking();
  const baseline = file("--baseline", "input", "read");
  const discarded = ["--save", "--html"].map((name) => ({ name, path: "/dev/null", use: "replaced" }));
  expect(() =>
    checkOutputs([baseline, file("--save", "soft"), file("--cache", "a/b", "updated")]),
  ).not.toThrow();
  expect(() => checkOutputs(discarded)).not.toThrow();
  expect(() => checkOutputs([baseline, file("--html", "input")])).toThrow("same file");
});

test.each([
  ["nodir/x.html", /the folder .*nodir doesn't exist; create it/],
  ["input/x.html", /input is not a folder/],
  ["deep", /it names a folder; add a file's name/],
])("the output %s gets its cause and its fix", (spelling, message) => {
  expect(() => checkOutputs([checking().file("--html", spelling)])).toThrow(message);
});

test("the command checks its flags before it reads anything", async () => {
  const { run, read } = folderWith({ "cases.jsonl": "Kept" });
  const { code, json } = await run("probe missing.yaml cases.jsonl --cache ./cases.jsonl --json");
  expect([code, json.error, read("cases.jsonl")]).toEqual([
    2,
    expect.stringContaining("--cache ./cases.jsonl is the same file as the cases cases.jsonl"),
    "Kept",
  ]);
});

test.each([0o600, 0o644])("what probe writes is as private as cases of mode %i", async (mode) => {
  const cases = lines({ text: SSN, expect: "block" });
  const { path } = folderWith({ "policy.json": policyOf(PII), "cases.jsonl": cases, html: "", save: "" });
  for (const name of ["html", "save"]) chmodSync(path(name), 0o644);
  chmodSync(path("cases.jsonl"), mode);
  await probeCommand(path("policy.json"), path("cases.jsonl"), { html: path("html"), save: path("save") });
  expect(["html", "save"].map((name) => statSync(path(name)).mode & 0o777)).toEqual([mode, mode]);
});

test.each([
  ["Windows-1252", Buffer.from("Fine\r\ncafé", "latin1"), 2],
  ["UTF-16 without a mark", Buffer.from(SSN, "utf16le"), 1],
  ["UTF-16 that is cut short", Buffer.from("\ufeffHi", "utf16le").subarray(0, -1), 1],
])("scan refuses %s", async (_, text, line) => {
  const { path } = folderWith({ "policy.json": policyOf(PII), text });
  await expect(scan(path("policy.json"), [path("text")], { gate: "input", mask: true })).rejects.toThrow(
    `text:${line}: this line is not valid UTF-8; save the file as UTF-8`,
  );
});

test.each(["utf8", "utf16le"])(
  "marked %s is read, even with a replacement character of its own",
  async (encoding) => {
    const { path } = folderWith({ text: Buffer.from("\ufeffcafé \ufffd", encoding) });
    expect(await readText(path("text"))).toBe("café \ufffd");
  },
);

test("a cache that was torn inside a character keeps its other replies", async () => {
  const cache = Buffer.from(`${lines({ key: "a", value: "é" })}\n{"key":"é`).subarray(0, -1);
  const calls = new Calls(folderWith({ cache }).path("cache"), 0);
  await calls.load();
  expect(calls.peek("a", false).value).toBe("é");
});
