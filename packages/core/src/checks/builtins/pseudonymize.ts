import * as z from "zod/mini";
import { ENTITIES, type Entity } from "../../detect/pii/entities.ts";
import type { Found } from "../../detect/span.ts";
import { CannotCheck } from "../../model/cannot-check.ts";
import type { Finder, GuardrailContext } from "../../model/rule.ts";
import { keyword, strictObject } from "../../model/strict.ts";
import { glob } from "../../model/tool-scope.ts";
import { type Check, type RuleTypeDefinition, readConfig, type Verdict } from "../check.ts";
import { finderCheck } from "../finder.ts";
import { pii } from "../pii.ts";
import { namesSchema } from "../scan.ts";

type Strings = string | null | undefined | readonly (string | null | undefined)[];

/** Known strings by their kind. Those that are missing or blank hide nothing. */
export type KnownValues = Readonly<Record<string, Strings>>;

const KNOWN = Object.keys(ENTITIES) as Entity[];
const NO_FUNCTION = "a function doesn't survive serializing";
const SOME_VALUES =
  "expected lists of strings by their kind, or { value_of: context.name } in place of a string";

const aFunction = <F>() => z.custom<F>((value) => typeof value === "function");
const kindName = z.string().check(z.regex(/^\p{L}[\p{L}\p{N}_ -]{0,63}$/u));
const strings = z.nullish(z.union([z.string(), z.array(z.nullish(z.string()))]));
const valuesSchema = z.record(kindName, strings);

const IN_CONTEXT = /^context(?:\.[^.[\]*\s]+)+$/;
/** Taken as text, `context.name` would leave the name itself unhidden. */
const literal = z.string().check(z.refine((text) => !IN_CONTEXT.test(text), SOME_VALUES));
const reference = strictObject({ value_of: z.string().check(z.regex(IN_CONTEXT, SOME_VALUES)) });
const writtenValues = z.record(
  kindName,
  z.nullish(z.union([literal, reference, z.array(z.nullish(z.union([literal, reference])))])),
);

export const configSchema = z
  .object({
    entities: namesSchema(keyword, KNOWN, ["email", "phone", "ssn", "credit_card"], {
      noun: "entity",
      listed: `the entities are ${KNOWN.join(", ")}`,
    }),
    values: z.nullish(
      z.union(
        [aFunction<(context: GuardrailContext) => unknown>(), writtenValues],
        `${SOME_VALUES}, or a function that gives them; ${NO_FUNCTION}`,
      ),
    ),
    find: z.nullish(
      z.union(
        [aFunction<Finder>(), z.array(aFunction<Finder>())],
        `expected a function or a list of them; ${NO_FUNCTION}`,
      ),
    ),
    restore_in: z.nullish(z.union([glob, z.array(glob)], "expected globs for the names of tools")),
  })
  .check(
    z.refine(({ entities, values, find }) => entities.length + [values ?? [], find ?? []].flat().length > 0, {
      path: ["entities"],
      error: "an empty list hides nothing; name an entity, or give values or find",
    }),
  );

/** A path that leads nowhere is probably mistyped, and the value that it meant would go to the model. */
function stringsAt(path: string, context: GuardrailContext) {
  const value = path.split(".").reduce<unknown>((holder, key) => Object(holder)[key], { context });
  const found = strings.safeParse(value).data;
  if (found != null) return found;
  throw new CannotCheck(
    `config.values needs a string or a list of strings at ${path}; set it with withGuardrailContext, or to [] if there is none`,
  );
}

function resolved(values: z.output<typeof writtenValues>, context: GuardrailContext) {
  return Object.fromEntries(
    Object.entries(values).map(([kind, given]) => [
      kind,
      [given]
        .flat()
        .flatMap((each) => (each && typeof each === "object" ? stringsAt(each.value_of, context) : each)),
    ]),
  );
}

function listed(values: unknown): [kind: string, value: string][] {
  // Nobody else will see it reject.
  if (values instanceof Promise) values.catch(() => {});
  const byKind = valuesSchema.safeParse(values).data;
  if (!byKind)
    throw new CannotCheck(
      "config.values must give strings by their kind, as in { name: [text] }, and can't be asynchronous",
    );
  return Object.entries(byKind).flatMap(([kind, given]) =>
    [given].flat().flatMap((value): [string, string][] => (value?.trim() ? [[kind, value.trim()]] : [])),
  );
}

/** It always passes. What it found is in its metadata, as `spans`. */
export const pseudonymize: RuleTypeDefinition = {
  config: configSchema,
  isReadEarly: true,
  compile(rule) {
    const { entities, values, find, restore_in } = readConfig(configSchema, rule);
    const checks: Check[] = [find ?? []].flat().map(finderCheck);
    if (entities.length > 0) checks.unshift(pii.compile({ ...rule, config: { entities } }));
    const verdictOf = (verdicts: readonly Verdict[]): Verdict => {
      const spans: Found[] = verdicts.flatMap((verdict) => verdict.spans?.() ?? []);
      return { passed: true, metadata: { spans } };
    };
    return {
      hides: {
        values: (context) =>
          listed(typeof values === "function" ? values(context) : resolved(values ?? {}, context)),
        restoreIn: [restore_in ?? []].flat(),
      },
      judge(payload, call) {
        const verdicts = checks.map((check) => check.judge(payload, call));
        const isSettled = !verdicts.some((verdict) => verdict instanceof Promise);
        return isSettled ? verdictOf(verdicts as Verdict[]) : Promise.all(verdicts).then(verdictOf);
      },
    };
  },
};
