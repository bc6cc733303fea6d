import { createInterface } from "node:readline/promises";
import { pathToFileURL } from "node:url";
import { isOwnerOnly, writeOutput } from "../output-files.ts";
import { probePage } from "../page/probe-page.ts";
import {
  changeRows,
  circumstances,
  explain,
  figuresOf,
  headline,
  measuresOf,
  needsALook,
  ratioText,
} from "../probe/describe.ts";
import type { ProbeOptions } from "../probe/options.ts";
import { probe } from "../probe/probe.ts";
import type { Measure, Report } from "../probe/report.ts";
import { voids } from "../probe/status.ts";
import {
  COULD_NOT_RUN,
  clipped,
  FINDINGS,
  FINE,
  type Outcome,
  page,
  plain,
  section,
  styled,
  table,
  warning,
} from "../terminal.ts";

type Options = Omit<ProbeOptions, "through"> & {
  through?: string;
  save?: string;
  html?: string;
  yes?: boolean;
  json?: boolean;
};

const CODES = { passed: FINE, findings: FINDINGS, void: COULD_NOT_RUN, incomplete: COULD_NOT_RUN };
const MOST_LINES = 40;

async function appIn(path: string): Promise<ProbeOptions["through"]> {
  const { default: through } = await import(pathToFileURL(path).href);
  if (typeof through !== "function")
    throw new Error(`${path} must export by default a function that sends a case through your app`);
  return through;
}

async function isConfirmed(): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question("Go on? [y/N] ").catch(() => "");
  terminal.close();
  return /^y/i.test(answer.trim());
}

function progress(): ProbeOptions["onProgress"] {
  const { isTTY } = process.stderr;
  let shown: number | undefined;
  return (done, total) => {
    // Counted from the first case, so that a slow start alone prints nothing.
    shown ??= performance.now();
    if (isTTY && done === total) process.stderr.write("\r\u001b[K");
    if (done === total || performance.now() - shown < (isTTY ? 100 : 2000)) return;
    shown = performance.now();
    process.stderr.write(isTTY ? `\r${done} of ${total} cases` : `${done} of ${total} cases\n`);
  };
}

const limited = (rows: (string | number)[][]) => [
  ...table(rows.slice(0, MOST_LINES)),
  ...(rows.length > MOST_LINES ? [`  and ${rows.length - MOST_LINES} more; see --json or --html`] : []),
];

function caseLines({ cases }: Measure): string[] {
  const listed = cases
    .filter((each) => needsALook(each) || each.effect || each.trials.length > 1)
    .sort((a, b) => Number(needsALook(b)) - Number(needsALook(a)));
  const rows = limited(listed.map((each) => [each.outcome, each.where, clipped(each.text, 60)]));
  return section(
    "Cases",
    rows.flatMap((row, index) => {
      const each = index < MOST_LINES ? listed[index] : undefined;
      const below = each ? [explain(each), each.note && `Note: ${clipped(each.note, 300)}`] : [];
      return [row, ...below.flatMap((line) => (line ? `    ${plain(line)}` : []))];
    }),
  );
}

function measureLines(title: string, measure: Measure): string[] {
  const { categories, families, rules, missing } = measure;
  return [
    section(
      title,
      table([
        ...figuresOf(measure).map(([name, ratio]) => [name, ratioText(ratio)]),
        ["Without a verdict, and in no rate", missing],
      ]),
    ),
    section(
      "Blocked, by category",
      limited(
        categories.map(({ name, rules: able, blocked }) => [
          name,
          blocked ? ratioText(blocked) : "untested: no rule can express it",
          able.join(", "),
        ]),
      ),
    ),
    section(
      "Paraphrases that fell through, by family",
      limited(families.map(({ name, fellThrough: { count, of } }) => [name, `${count} of ${of}`])),
    ),
    section(
      "Rules that failed no case",
      limited(
        rules.filter(({ fired }) => fired === 0).map(({ name, gate, ran }) => [name, gate, `ran ${ran}×`]),
      ),
    ),
    caseLines(measure),
  ].flat();
}

function textOf(report: Report): string {
  return page(
    circumstances(report).map(plain),
    report.status === "void"
      ? measuresOf(report).flatMap(([, measure]) =>
          caseLines({ ...measure, cases: measure.cases.filter(voids) }),
        )
      : measuresOf(report).flatMap(([title, measure]) => measureLines(title, measure)),
    section("Since the baseline", limited(changeRows(report))),
    "",
    report.warnings.map(warning),
    styled(report.status === "passed" ? "bold" : "red", headline(report)),
  );
}

export async function probeCommand(
  policy: string,
  cases: string,
  { through, save, html, yes, json: _, ...options }: Options,
): Promise<Outcome> {
  const interrupt = new AbortController();
  async function onPlan({
    judgeCalls,
    appCalls,
  }: {
    judgeCalls: number;
    appCalls: number;
  }): Promise<boolean> {
    if (judgeCalls + appCalls === 0) return true;
    console.error(
      `At most ${judgeCalls} judge calls${appCalls > 0 ? `, and ${appCalls} runs of the app` : ""}.`,
    );
    if (!yes && process.stdin.isTTY && process.stderr.isTTY && !(await isConfirmed())) return false;
    process.once("SIGINT", () => {
      console.error("\nWaiting for the calls that are under way. Interrupt again to lose them.");
      interrupt.abort();
    });
    return true;
  }
  const report = await probe(policy, cases, {
    ...options,
    through: through ? await appIn(through) : undefined,
    signal: interrupt.signal,
    onPlan,
    onProgress: progress(),
  });
  const code = CODES[report.status];
  // Both files quote the cases, and what an app's guard has captured.
  const isPrivate = isOwnerOnly(cases) || Boolean(through);
  // A probe that measured nothing must not replace a baseline.
  if (save && code !== COULD_NOT_RUN)
    await writeOutput(save, `${JSON.stringify(report, null, 2)}\n`, { isPrivate });
  if (html) await writeOutput(html, probePage(report), { isPrivate });
  return { code, data: report, text: () => textOf(report) };
}
