import type { Rule } from "@fourgates/core";
import { checkOf, enforces, faultOf, POSITIONS, readPolicy, streamModeOf } from "@fourgates/core/internal";
import { kindOf } from "../rules.ts";
import { counted, FINDINGS, FINE, type Outcome, page, section, styled, table, warning } from "../terminal.ts";

function warningsOf(rule: Rule): string[] {
  const { fault, stream, reads, asks } = checkOf(rule);
  const isOverriding = rule.rewrite && rule.action === "override";
  const concerns = {
    [`has the action ${rule.action}, which adapters answer with a stop`]:
      enforces(rule) && rule.action !== "block" && (rule.action === "reask" || !rule.rewrite),
    "holds a whole stream until it has judged the reply":
      rule.position === "output" &&
      enforces(rule) &&
      ((!stream && streamModeOf(rule, {}) === "hold") || isOverriding) &&
      reads !== "usage" &&
      !fault,
    "fails open: if it can't run, the text passes unchecked":
      rule.blocking && !rule.shadow && rule.onError === "allow",
    "needs a model; for scan and probe, set OPENAI_API_KEY":
      asks !== undefined && !process.env.OPENAI_API_KEY,
  };
  return Object.keys(concerns).flatMap((concern) =>
    concerns[concern] ? `${rule.name} (${rule.position}) ${concern}.` : [],
  );
}

export async function check(source: string): Promise<Outcome> {
  const warnings: string[] = [];
  const { version, rules, skipped } = await readPolicy(source, {
    onWarning: (message) => warnings.push(message),
  });
  const listed = await Promise.all(
    rules.map(async (rule) => {
      const { name, position: gate, action, blocking } = rule;
      return {
        name,
        gate,
        type: kindOf(rule),
        action: checkOf(rule).hides ? "mask" : action,
        blocking,
        ...(rule.shadow && { shadow: true }),
        fault: await faultOf(rule),
      };
    }),
  );
  const at = (gate: string) => listed.filter((rule) => rule.gate === gate);
  warnings.push(
    ...rules.flatMap(warningsOf),
    ...POSITIONS.flatMap((gate) => (at(gate).length > 0 ? [] : `The ${gate} gate has no rule.`)),
  );
  const errors = listed.flatMap(({ name, gate, fault }) =>
    fault ? `${name} (${gate}) can check nothing: ${fault}` : [],
  );
  const text = () =>
    page(
      POSITIONS.flatMap((gate) =>
        section(
          gate,
          table(
            at(gate).map(({ name, type, action, blocking, shadow }) => [
              name,
              type,
              `${blocking ? action : "observes"}${shadow ? " (shadow)" : ""}`,
            ]),
          ),
        ),
      ),
      "",
      errors.map((error) => styled("red", `Error: ${error}`)),
      warnings.map(warning),
      `${counted(rules.length, "rule")}, ${counted(errors.length, "error")}, ${counted(warnings.length, "warning")}`,
    );
  return {
    code: errors.length > 0 ? FINDINGS : FINE,
    data: { version, rules: listed, skipped, errors, warnings },
    text,
  };
}
