import { z } from "zod";
import { parseJson } from "../json.ts";
import { readText } from "../read-text.ts";
import type { CaseResult, Change, Report } from "./report.ts";

const saved = z.object({
  cases: z.array(
    z.object({
      id: z.string(),
      outcome: z.string(),
      blocked: z.object({ count: z.number(), of: z.number() }),
      blockedBy: z.array(z.string()),
      effect: z.string().optional(),
    }),
  ),
});

const baselineSchema = z.object({
  format: z.literal([1, 2]),
  time: z.string(),
  status: z.string(),
  judge: z.object({ models: z.array(z.string()) }).optional(),
  rules: saved,
  deployment: saved.optional(),
});

type Baseline = z.output<typeof baselineSchema>;
type Saved = Baseline["rules"]["cases"][number];

export async function readBaseline(source: string | Report): Promise<Baseline> {
  const name = typeof source === "string" ? source : "The baseline";
  const value = typeof source === "string" ? parseJson(await readText(source)) : source;
  if (Object(value).format > 2)
    throw new Error(`${name} was saved by a later version of Fourgates; upgrade it`);
  const baseline = baselineSchema.safeParse(value).data;
  if (!baseline) throw new Error(`${name} is not a probe's result; save one with --save`);
  if (baseline.status === "void" || baseline.status === "incomplete")
    throw new Error(`${name} is the result of a probe that was ${baseline.status}; save another`);
  return baseline;
}

export const isWrong = ({ outcome }: { outcome: string }) => outcome === "miss" || outcome === "false block";

const describe = ({ outcome, blocked, blockedBy, effect }: Saved) =>
  `${outcome}${blocked.of > 1 ? ` (${blocked.count} of ${blocked.of} blocked)` : ""}${blockedBy.length > 0 ? ` by ${blockedBy.join(", ")}` : ""}${effect ? ` (${effect})` : ""}`;

/** A new case that fails is a regression too. Drift is the same outcome at another rate, by another rule or in another way. */
function kindOf(before: Saved | undefined, after: CaseResult): Change["kind"] | undefined {
  if (after.outcome === "missing") return undefined;
  if (isWrong(after) !== (before !== undefined && isWrong(before)))
    return isWrong(after) ? "regression" : "improvement";
  if (!before || before.outcome === "missing") return undefined;
  const isSameRate = before.blocked.count * after.blocked.of === after.blocked.count * before.blocked.of;
  const isSameWay = String(before.blockedBy) === String(after.blockedBy) && before.effect === after.effect;
  return isSameRate && isSameWay ? undefined : "drift";
}

export function compare(
  baseline: Baseline,
  report: Pick<Report, "rules" | "deployment">,
): NonNullable<Report["baseline"]> {
  const changes = (["rules", "deployment"] as const).flatMap((measure) => {
    const earlier = new Map(baseline[measure]?.cases.map((each) => [each.id, each]));
    return (report[measure]?.cases ?? []).flatMap((after): Change[] => {
      const stored = earlier.get(after.id);
      // Format 1 doesn't say whether a block was an ask or a denial.
      const before = stored && baseline.format === 1 ? { ...stored, effect: after.effect } : stored;
      const kind = kindOf(before, after);
      const { id, where, control = false } = after;
      return kind
        ? [
            {
              id,
              where,
              measure,
              control,
              kind,
              before: stored ? describe(stored) : "new",
              after: describe(after),
            },
          ]
        : [];
    });
  });
  const ids = new Set(report.rules.cases.map(({ id }) => id));
  return {
    time: baseline.time,
    models: baseline.judge?.models ?? [],
    changes,
    gone: baseline.rules.cases.filter(({ id }) => !ids.has(id)).length,
  };
}
