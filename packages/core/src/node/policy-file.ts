import { decidesCalls, isPseudonymizer, type Position, type Rule } from "../model/rule.ts";
import { ruleFromJSON } from "../rules/from-json.ts";
import { configFaults, misplacedOptions, refuseMisplaced, sealRule } from "../rules/guardrail.ts";
import { atGates } from "../rules/lists.ts";
import { withoutUnset } from "../rules/serialized.ts";
import type { Reading } from "../rules/travelling-config.ts";
import type { Source } from "./loaded.ts";
import { readLocalModel } from "./local-policy.ts";
import { type Entry, readWithParents } from "./policy-extends.ts";

/** Each copy keeps the options that apply at its gate. An option that applies at none of them is refused. */
function copiesAt(rule: Rule, gates: readonly Position[]): Rule[] {
  const copies = atGates(rule, gates);
  if (isPseudonymizer(rule) && copies.length > 1)
    throw new TypeError(`Rule "${rule.name}": pseudonymize stands before each request; remove position`);
  const unused = misplacedOptions(rule).filter((key) => copies.every((copy) => !copy[key]));
  for (const copy of copies)
    refuseMisplaced({ ...copy, ...Object.fromEntries(unused.map((key) => [key, rule[key]])) });
  return copies;
}

async function rulesOf({ written, file, at, defaults }: Entry, options: Reading): Promise<Rule[]> {
  const configError = (path: PropertyKey[], message: string) =>
    file.error([...at, "config", ...path], message);
  const { version, max_denials, ...forEveryRule } = defaults;
  const model = await readLocalModel(written, file.path, configError);
  const given = model?.config ?? written.config;
  const isToolPolicy = decidesCalls(given?.builtin);
  const config = isToolPolicy ? { ...withoutUnset({ version, max_denials }), ...given } : given;
  const usualGate = isToolPolicy ? "tool_call" : given?.builtin === "pseudonymize" ? "input" : "output";
  const gates = written.position ?? [usualGate];

  const rule = ruleFromJSON({ ...forEveryRule, ...written, config, position: gates[0] }, options);
  const [fault] = configFaults({ type: rule.type, config: { ...rule.config, ...config } });
  if (fault) throw configError(fault.path, fault.message);
  try {
    return copiesAt(sealRule({ ...rule, ...model?.own }), gates);
  } catch (error) {
    throw file.error(at, (error as Error).message);
  }
}

export async function readPolicyFile(path: string, options: Reading): Promise<Source> {
  const { version, entries, files } = await readWithParents(path);
  const places = new Map<Rule, string>();
  for (const entry of entries)
    for (const rule of await rulesOf(entry, options)) places.set(rule, entry.file.placeOf(entry.at));
  return { version, rules: [...places.keys()], skipped: [], places, files };
}
