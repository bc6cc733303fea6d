import { guardrail, type Position, type Rule } from "@fourgates/core";
import { advice, checkOf, judgeFrom, matchesOf, runHiding } from "@fourgates/core/internal";
import { loadPolicy } from "@fourgates/core/node";
import { readText } from "../read-text.ts";
import { loadModels } from "../rules.ts";
import { COULD_NOT_RUN, FINDINGS, FINE, type Outcome, page, plain } from "../terminal.ts";
import { payloadAt, pseudonymsOf, rulesFor, verdictOf } from "../trial.ts";

interface Options {
  gate: Position;
  tool?: string;
  mask?: boolean;
  json?: boolean;
}

const masking = (rule: Rule) =>
  checkOf(rule).scans && rule.blocking && rule.action !== "warn"
    ? guardrail({ ...rule, action: "mask" })
    : rule;

/** Unlike a gate, this goes on after a block, so that one scan shows every finding. */
async function scanText(text: string, all: readonly Rule[], { gate, tool: named, mask }: Options) {
  let { payload, tool } = payloadAt(gate, text, named);
  const rules = rulesFor(all, gate, tool);
  const pseudonyms = pseudonymsOf(all);
  const hides = pseudonyms && (gate === "input" || gate === "tool_result");
  if (rules.length === 0 && !hides)
    throw new Error(`the policy has no rule for this text at the ${gate} gate; choose another with --gate`);
  const verdicts = [];
  for (const rule of mask ? rules.map(masking) : rules) {
    const result = await runHiding(pseudonyms?.hideFromService, rule, payload, {
      tool,
      judge: judgeFrom(process.env),
    });
    const [start] = (payload === text && matchesOf(result)?.[0]) || [];
    const isMasked = mask === true && rule.blocking && result.actionTaken === "masked";
    if (isMasked) payload = result.modifiedData;
    const verdict = isMasked
      ? "masked"
      : verdictOf({ rule, result, stops: rule.blocking && rule.action !== "warn" });
    verdicts.push({
      rule: rule.name,
      verdict,
      summary: result.summary,
      line: start === undefined ? undefined : text.slice(0, start).split("\n").length,
    });
  }
  if (hides) {
    const { values, results } = await pseudonyms.hide([{ value: payload, contents: [payload] }]);
    [payload] = values;
    for (const [rule, result] of results) {
      const verdict = result.actionTaken === "masked" ? "masked" : verdictOf({ rule, result, stops: true });
      verdicts.push({ rule: rule.name, verdict, summary: result.summary, line: undefined });
    }
  }
  const isSafe = mask && !verdicts.some(({ verdict }) => verdict === "blocked" || verdict === "errored");
  return {
    verdicts,
    masked: isSafe ? (typeof payload === "string" ? payload : JSON.stringify(payload)) : undefined,
  };
}

export async function scan(source: string, paths: string[], options: Options): Promise<Outcome> {
  advice.toGiveContext = "scan has none, so use fourgates probe with a case that has a context";
  const { rules } = await loadPolicy(source);
  // A model that can't run makes its rule errored below.
  await loadModels(rules.filter((rule) => rule.position === options.gate || checkOf(rule).hides));
  if (paths.length === 0 && process.stdin.isTTY) console.error("Type the text, and end it with Ctrl-D.");
  const files: ({ file: string } & Awaited<ReturnType<typeof scanText>>)[] = [];
  for (const file of paths.length > 0 ? paths : ["-"])
    files.push({ file, ...(await scanText(await readText(file), rules, options)) });

  const lines = files.flatMap(({ file, verdicts }) => {
    const name = file === "-" ? "stdin" : file;
    const findings = verdicts.filter(({ verdict }) => verdict !== "passed");
    const described = findings.map(
      ({ rule, verdict, summary, line }) =>
        `${name}${line ? `:${line}` : ""}: ${verdict} by ${rule}${summary ? `. ${summary}` : ""}`,
    );
    return (findings.length > 0 ? described : [`${name}: passed`]).map(plain);
  });
  const seen = new Set(files.flatMap(({ verdicts }) => verdicts.map(({ verdict }) => verdict)));
  seen.delete("passed");
  function text(): string {
    if (!options.mask) return page(lines);
    console.error(lines.join("\n"));
    const masked = files.map((file) => file.masked ?? "").join("");
    return process.stdout.isTTY ? masked.replace(/[^\n\t]+/g, plain) : masked;
  }
  return {
    code: seen.has("errored") ? COULD_NOT_RUN : seen.size > 0 ? FINDINGS : FINE,
    data: { gate: options.gate, files },
    text,
  };
}
