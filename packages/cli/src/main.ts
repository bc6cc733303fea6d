#!/usr/bin/env node
import { Console } from "node:console";
import { messageOf, POSITIONS } from "@fourgates/core/internal";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { caseCommand } from "./commands/case.ts";
import { check } from "./commands/check.ts";
import { events } from "./commands/events.ts";
import { init } from "./commands/init.ts";
import { mcp } from "./commands/mcp.ts";
import { pins } from "./commands/pins.ts";
import { probeCommand } from "./commands/probe.ts";
import { scan } from "./commands/scan.ts";
import { writeExactly } from "./json.ts";
import { checkOutputs, type NamedFile, withParents } from "./output-files.ts";
import { COULD_NOT_RUN, type Outcome, plain } from "./terminal.ts";

// What a policy or an app prints must not get into our output.
globalThis.console = new Console(process.stderr);
process.stdout.on("error", () => process.exit());

function countFrom(least: number) {
  return (typed: string) => {
    if (!/^\d{1,9}$/.test(typed) || Number(typed) < least)
      throw new InvalidArgumentError(`Expected a whole number, ${least} or more.`);
    return Number(typed);
  };
}

const collect = (typed: string, earlier: string[] = []) => [...earlier, typed];

/** Unless it is listed here, an argument is an input, and a flag that takes a file is an output, so new ones are checked too. */
const USES: Record<string, NamedFile["use"]> = {
  "case <cases>": "updated",
  "--baseline": "read",
  "--through": "read",
  "--cache": "updated",
  "--log": "updated",
  "--pins": "updated",
};

function filesOf(command: Command): NamedFile[] {
  const given = command.registeredArguments.flatMap((argument, index): NamedFile[] => {
    const use = USES[`${command.name()} <${argument.name()}>`] ?? "read";
    const paths = [command.processedArgs[index] ?? []].flat().map(String);
    return paths.map((path) => ({ name: `the ${argument.name()}`, path, use }));
  });
  const flags = command.options.flatMap((option): NamedFile[] => {
    const [name, path] = [`--${option.name()}`, command.getOptionValue(option.attributeName())];
    return path && /<(?:file|module)>/.test(option.flags)
      ? [{ name, path, use: USES[name] ?? "replaced" }]
      : [];
  });
  return [...given, ...flags];
}

const gate = (help: string) => new Option("--gate <gate>", help).choices(POSITIONS).default("input");

const program = new Command("fourgates")
  .description("Check a guardrail policy, measure it, see what fired, and guard an MCP server.")
  .addHelpText("after", "\nExit codes: 0 fine, 1 findings, 2 couldn't run, or the run is void.")
  .showHelpAfterError("Run with --help for usage.")
  .hook("preAction", async (_, command) => checkOutputs(await withParents(filesOf(command))))
  .exitOverride();

function command(usage: string, help: string, run: (...parameters: never[]) => Promise<Outcome>): Command {
  return program
    .command(usage)
    .description(help)
    .option("--json", "print JSON")
    .action(async function (...parameters) {
      const { code, data, text } = await run(...(parameters as never[]));
      process.stdout.write(this.opts().json ? `${writeExactly(data, 2)}\n` : text());
      process.exitCode = code;
    });
}

command("init [folder]", "write a starter policy and some cases, and overwrite nothing", init);
command(
  "check <policy>",
  "list a policy's rules by gate, with their faults, and download its local models",
  check,
);
command("scan <policy> [files...]", "judge files, or standard input, at one gate", scan)
  .addOption(gate("the gate to judge at"))
  .option("--tool <name>", "at a tool gate: the tool's name")
  .option("--mask", "print the text with what scanners find masked");
command("probe <policy> <cases>", "measure a policy on cases in JSON lines, YAML or CSV", probeCommand)
  .addOption(gate("the gate of cases that name none"))
  .option("--repeat <n>", "how often to ask judges about each case (default: 3)", countFrom(1))
  .option("--max-calls <n>", "the most paid calls to make (default: 1000)", countFrom(0))
  .option("--concurrency <n>", "the most calls at once (default: 4)", countFrom(1))
  .option("--cache <file>", "where judges' replies are kept", ".fourgates/replies.jsonl")
  .option("--fresh", "use no reply from a probe that finished")
  .option("--through <module>", "also send each case to this module's default export")
  .option("--baseline <file>", "compare with a saved result, and fail only on a regression")
  .option("--save <file>", "save the result as JSON")
  .option("--html <file>", "write a page")
  .option("--yes", "don't ask before making calls");
command("case <log> <line> <cases>", "add a captured firing that was wrong to a file of cases", caseCommand)
  .addOption(
    new Option("--expect <verdict>", "what should happen (default: the opposite of what did)").choices([
      "block",
      "allow",
    ]),
  )
  .option("--note <text>", "a remark to keep with the case");
command("events <log>", "summarize what firingLog wrote: which rules block, and which would", events)
  .option("--rule <name>", "only this rule", collect)
  .option("--effect <effect>", "only checks with this effect, such as blocked, warned or errored", collect)
  .option("--would-have <effect>", "only checks of shadow rules that would have had this effect", collect)
  .option("--label <key=value>", "only checks with this label", collect)
  .option("--since <time>", "only from this time on: 2026-03-01, 2026-03-01T14:30 in UTC, or an age, as 12h")
  .option("--until <time>", "only before this time")
  .option("--html <file>", "write a page")
  .addHelpText(
    "after",
    "\nRepeat a filter to allow several values. Any filter also lists the latest failures.",
  );
program
  .command("mcp <policy> <server...>")
  .description("guard an MCP server over stdio; put -- before the server's command")
  .option("--rewrite", "apply masks and overrides, in place of a stop")
  .option("--log <file>", "append each firing to this file")
  .option("--pins <file>", "keep each tool's definition in this file, to notice changes between starts")
  .action(async (...parameters: Parameters<typeof mcp>) => {
    process.exitCode = await mcp(...parameters);
  });
command("pins <file>", "show the changes to an MCP server's tools that wait for an approval", pins).option(
  "--approve <ids...>",
  "accept the waiting changes that have these ids",
);

program
  .parseAsync()
  .catch((error) => {
    const isCommanders = error instanceof CommanderError;
    if (!isCommanders) console.error(`fourgates: ${plain(messageOf(error))}`);
    if (!isCommanders && program.commands.some((each) => each.opts().json))
      process.stdout.write(`${JSON.stringify({ error: messageOf(error) })}\n`);
    process.exitCode = isCommanders && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  })
  // An app that was probed may keep a connection open.
  .finally(() => process.stdout.write("", () => process.exit()))
  .catch(() => {});
