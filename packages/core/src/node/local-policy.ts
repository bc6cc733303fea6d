// The rules of a policy file that name a model of @fourgates/local, which core doesn't depend on.
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as z from "zod";
import { messageOf } from "../engine/result.ts";
import type { Finder, Rule, RuleFunction } from "../model/rule.ts";
import { strictObject } from "../model/strict.ts";

const common = {
  model: z.string().optional(),
  threshold: z.number().positive().max(1).optional(),
  max_queue: z.int().positive().optional(),
};

/** The keys of a config that name a local model. */
export const localModelFormat = z.object({
  find_names: z.optional(strictObject(common)),
  classify: z.optional(
    strictObject({
      ...common,
      label: z.string().optional(),
      window: z.enum(["sentence", "passage"]).optional(),
    }),
  ),
});

type Own = Pick<Rule, "fn" | "find">;
type Named = z.output<typeof localModelFormat>;

interface LocalPackage {
  findNames(options: object): Finder;
  classify(options: object): RuleFunction;
}

/** The second is its name in the root package. They are no literals at the import, so bundlers leave them alone. */
const NAMES = ["@fourgates/local", "fourgates/local"];

/** It is looked for beside core, and then beside the policy, which is how the CrewAI engine finds it. */
async function importLocal(policyPath: string): Promise<LocalPackage> {
  const besidePolicy = (name: string) => pathToFileURL(createRequire(policyPath).resolve(name)).href;
  for (const locate of [String, besidePolicy]) {
    for (const name of NAMES) {
      try {
        return await import(/* @vite-ignore */ /* webpackIgnore: true */ locate(name));
      } catch (error) {
        if (!/MODULE_NOT_FOUND|PATH_NOT_EXPORTED/.test(Object(error).code)) throw error;
      }
    }
  }
  throw new Error(
    "a local model needs a package that isn't installed; install @fourgates/local and @huggingface/transformers",
  );
}

/** The function that a policy names. A folder is relative to the policy's file. */
async function localFunction({ find_names, classify }: Named, policyPath: string): Promise<Own> {
  const local = await importLocal(policyPath);
  const { model, max_queue: maxQueue, ...same } = find_names ?? classify ?? {};
  const isRelative = model !== undefined && /^\.\.?(?:[/\\]|$)/.test(model);
  const options = { ...same, maxQueue, model: isRelative ? resolve(dirname(policyPath), model) : model };
  return find_names ? { find: local.findNames(options) } : { fn: local.classify(options) };
}

interface Written {
  guardrail_type?: string;
  config?: Record<string, unknown> | null;
}

/** A rule's config as core is to read it, and the function that the rule gets. */
interface Local {
  config: Record<string, unknown>;
  own?: Own;
}

/**
 * No model is loaded yet. Undefined for a rule that names none, or names one where it has no use, which is then refused
 * as an unknown key.
 */
export async function readLocalModel(
  { guardrail_type: type = "code", config }: Written,
  path: string,
  fault: (at: PropertyKey[], message: string) => Error,
): Promise<Local | undefined> {
  const [key, second] = Object.keys(localModelFormat.shape).filter((each) => config?.[each] !== undefined);
  if (!key || !config || type !== "code") return undefined;
  const isHiding = config.builtin === "pseudonymize" && key === "find_names";
  if (config.builtin && !isHiding) return undefined;
  if (second) throw fault([second], `a rule has one check; remove ${key} or ${second}`);
  if (isHiding && config.find != null) throw fault(["find"], "a file can't hold a function; remove find");

  const named = localModelFormat.safeParse(config);
  if (!named.success) {
    const [{ path: at, message }] = named.error.issues as [z.core.$ZodIssue];
    const hint =
      at.length === 1 && !Object.keys(Object(config[key])).length ? "; write {} for the defaults" : "";
    throw fault(at, `config.${at.join(".")}: ${message}${hint}`);
  }
  const own = await localFunction(named.data, path).catch((error) => {
    throw fault([key], messageOf(error));
  });
  // Without `false`, a rule that is named like a builtin would become that builtin.
  if (!isHiding) return { config: { ...config, builtin: false }, own };
  const { find_names: _, ...rest } = config;
  return { config: { ...rest, find: own.find } };
}
