import { writeFile } from "node:fs/promises";
import { readLog } from "../events/read-log.ts";
import { RecentRuns } from "../events/recent-runs.ts";
import { sumsTable, Tally } from "../events/tally.ts";
import { eventsPage } from "../page/events-page.ts";
import { counted, FINE, type Outcome, page, plain, section, table, warning } from "../terminal.ts";

export async function events(path: string, { html }: { html?: string }): Promise<Outcome> {
  const tally = new Tally();
  const recent = new RecentRuns();
  let hasText = false;
  const warnings = await readLog(path, (firing) => {
    tally.add(firing);
    if (html) recent.add(firing);
    hasText ||= firing.text !== undefined;
  });
  const summary = tally.summary();
  if (html)
    await writeFile(html, eventsPage(summary, recent.all(), warnings), { mode: hasText ? 0o600 : undefined });
  const { checks, from, to, gates, rules, outcomes } = summary;
  const text = () =>
    page(
      plain(`${counted(checks, "check")}${checks > 0 ? `, from ${from} to ${to}` : ""}`),
      section("By gate", table(sumsTable(summary, gates, ["gate"], ({ gate }) => [gate]))),
      section(
        "By rule",
        table(sumsTable(summary, rules, ["rule", "gate"], ({ rule, gate }) => [rule, gate])),
      ),
      "",
      `Couldn't run: ${outcomes.errored ?? 0} errored, and ${outcomes.degraded ?? 0} degraded, which passed unchecked.`,
      warnings.map(warning),
    );
  return { code: FINE, data: { ...summary, warnings }, text };
}
