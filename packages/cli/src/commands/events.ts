import { type FilterOptions, filterOf } from "../events/filter.ts";
import { LatestFailures } from "../events/latest-failures.ts";
import { readLog } from "../events/read-log.ts";
import { RecentRuns } from "../events/recent-runs.ts";
import {
  gatesTable,
  headlineOf,
  rankingTable,
  rulesAtGatesTable,
  shadowNotes,
  shadowTable,
} from "../events/tables.ts";
import { type Summary, Tally } from "../events/tally.ts";
import { writeOutput } from "../output-files.ts";
import { eventsPage } from "../page/events-page.ts";
import { clipped, counted, FINE, type Outcome, page, plain, section, table, warning } from "../terminal.ts";

function sumsOf(summary: Summary): string[] {
  const { errored = 0, degraded = 0 } = summary.outcomes;
  return [
    section("By rule, most blocks first", table(rankingTable(summary))),
    section("What shadow rules would have done", [
      ...table(shadowTable(summary)),
      ...shadowNotes(summary).map((note) => plain(`  ${note}`)),
    ]),
    section("By gate", table(gatesTable(summary))),
    section("By rule and gate", table(rulesAtGatesTable(summary))),
    "",
    `Couldn't run: ${errored} errored, and ${degraded} degraded, which passed unchecked.`,
  ].flat();
}

function failuresOf(failures: LatestFailures, path: string): string[] {
  const canMakeCase = path !== "-" && failures.all().some(({ captured }) => captured);
  return section("Latest failures", [
    ...table(failures.table()),
    ...(canMakeCase
      ? [plain(`  To make a probe case of a captured one: fourgates case ${path} <line> <cases>`)]
      : []),
  ]);
}

export async function events(path: string, options: FilterOptions & { html?: string }): Promise<Outcome> {
  const { html, rule: wanted = [] } = options;
  const filter = filterOf(options);
  const [tally, failures, recent] = [new Tally(), new LatestFailures(), new RecentRuns()];
  const names = new Set<string>();
  let [read, hasText] = [0, false];
  const warnings = await readLog(path, (firing) => {
    read++;
    names.add(firing.name);
    hasText ||= firing.text !== undefined || firing.result !== undefined;
    if (filter && !filter.keeps(firing)) return;
    tally.add(firing);
    failures.add(firing);
    if (html) recent.add(firing);
  });
  const summary = tally.summary();
  // A mistyped filter must not read as a rule that never blocked.
  const unknown = wanted.filter((name) => !names.has(name));
  if (read > 0 && unknown.length > 0)
    warnings.push(
      `The log has no rule named ${unknown.join(" or ")}. It has ${clipped([...names].join(", "), 400)}.`,
    );
  else if (read > 0 && summary.checks === 0)
    warnings.push(`The log has ${counted(read, "check")}, and the filter matches none.`);
  if (html)
    await writeOutput(html, eventsPage(summary, recent.all(), { warnings, filter: filter?.words }), {
      isPrivate: hasText,
    });
  const text = () =>
    page(
      plain(headlineOf(summary, filter?.words)),
      summary.checks > 0 ? sumsOf(summary) : [],
      filter ? failuresOf(failures, path) : [],
      warnings.map(warning),
    );
  return { code: FINE, data: { ...summary, failures: failures.all(), warnings }, text };
}
