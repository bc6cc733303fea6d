// One line of a firing log, as a case.
import { createReadStream } from "node:fs";
import { messageOf, POSITIONS } from "@fourgates/core/internal";
import { z } from "zod";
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

/** Only a line feed ends a line. Node 24's `readline` ends one at U+2028 too, which a captured text may hold. */
async function lineOf(path: string, wanted: number): Promise<string> {
  let [ended, line, isOpen] = [0, "", false];
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)).setEncoding("utf8")) {
      const pieces: string[] = chunk.split("\n");
      line += pieces[wanted - 1 - ended] ?? "";
      ended += pieces.length - 1;
      isOpen = pieces.at(-1) !== "";
      if (ended >= wanted) break;
    }
  } catch (error) {
    throw new Error(`${path} can't be read: ${messageOf(error)}`);
  }
  const count = ended + Number(isOpen);
  if (count < wanted) throw new Error(`${path} has ${counted(count, "line")}, so there is no line ${wanted}`);
  return line.trim();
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
