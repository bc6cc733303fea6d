// One line of a firing log, as a case.
import { POSITIONS } from "@fourgates/core/internal";
import { z } from "zod";
import { rawLinesOf } from "../events/read-log.ts";
import { parseJson } from "../json.ts";
import { counted } from "../terminal.ts";
import type { Case } from "./case.ts";

const firingSchema = z.object({
  format: z.literal([1, 2]),
  name: z.string(),
  position: z.enum(POSITIONS),
  errored: z.boolean(),
  effect: z.string(),
  wouldHave: z.string().nullish(),
  toolName: z.string().nullish(),
  reasonCode: z.string().nullish(),
  taintedBy: z.string().nullish(),
  text: z.string().nullish(),
});

type Captured = z.output<typeof firingSchema>;

/** Lines are counted as `events` counts them. */
async function lineOf(path: string, wanted: number): Promise<string> {
  let count = 0;
  for await (const raw of rawLinesOf(path))
    if (++count === wanted) return Buffer.from(raw, "latin1").toString().trim();
  throw new Error(`${path} has ${counted(count, "line")}, so there is no line ${wanted}`);
}

/** What would keep the new case from failing as the firing did. */
function warningsAbout({ name, effect, wouldHave, reasonCode, taintedBy }: Captured): string[] {
  if (["warned", "observed"].includes(wouldHave ?? effect))
    return [
      `The rule ${name} blocks nothing, so probe counts this case as allowed until the rule is enforced.`,
    ];
  if (!reasonCode) return [];
  return taintedBy
    ? [
        `The rule ${name} judged the whole conversation, which a log doesn't hold. Give the case a history, or probe leaves the rule out.`,
      ]
    : [
        `A log holds no context or earlier turns. If the rule ${name} reads them, give the case a context or a history.`,
      ];
}

/** Unless `expect` is given, the case expects the opposite of what the rule said. */
export async function capturedCase(
  log: string,
  line: number,
  expect: Case["expect"] | undefined,
): Promise<{ made: Case; warnings: string[] }> {
  const where = `${log}:${line}`;
  const value = parseJson(await lineOf(log, line));
  if (Object(value).format > 2)
    throw new Error(`${where}: a later version of Fourgates wrote this line; upgrade it`);
  const firing = firingSchema.safeParse(value).data;
  if (!firing)
    throw new Error(
      `${where}: this line is not a firing that firingLog wrote, in UTF-8; check the line's number`,
    );
  const { name, text, position: gate, toolName, errored, effect } = firing;
  if (text === "")
    throw new Error(`${where}: the rule ${name} judged no text here, so there is none for a case`);
  if (!text)
    throw new Error(
      `${where}: this firing of ${name} has no captured text. A log holds text only if firingLog has the option capture, and then perhaps only for failures. Set capture: true and send the text again, or write the case yourself.`,
    );
  if (errored && !expect)
    throw new Error(
      `${where}: the rule ${name} couldn't run, so its verdict has no opposite; give --expect block or --expect allow`,
    );
  return {
    made: {
      text,
      expect: expect ?? (effect === "none" ? "block" : "allow"),
      gate,
      tool: toolName ?? undefined,
    },
    warnings: warningsAbout(firing),
  };
}
