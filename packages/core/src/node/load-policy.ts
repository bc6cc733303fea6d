import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { LONGEST_TIMER } from "../engine/options.ts";
import { messageOf } from "../engine/result.ts";
import type { Rule } from "../model/rule.ts";
import { optionalFunction, parseStrictly, strictObject } from "../model/strict.ts";
import { sealRule } from "../rules/guardrail.ts";
import type { PlaneReading } from "../rules/plane-rule.ts";
import { withPolicyVersion } from "../rules/policy-version.ts";
import { warn } from "../rules/travelling-config.ts";
import { changedAt, isModule, type Loaded, type Source } from "./loaded.ts";
import { Plane } from "./plane.ts";
import { fetchPolicy } from "./plane-policy.ts";
import { readPolicyFile } from "./policy-file.ts";
import { readPolicyModule } from "./policy-module.ts";
import { faultOf } from "./rule-faults.ts";
import { FileError } from "./yaml-file.ts";

export interface PolicyOptions extends PlaneReading {
  /** A plane's key. `FASTAIAGENT_API_KEY` by default. */
  apiKey?: string;
  /** Refreshes this often, until `close`. The timer keeps no process alive. Never, by default. */
  refreshMs?: number;
  /** For each request to a plane. 10,000 by default. */
  timeoutMs?: number;
}

/** Rules from a file or a plane. Pass it wherever a rule goes, and each run gets the rules that it has then. */
export interface Policy extends Loaded {
  /**
   * Reads the source again. If that fails, or brings a rule that can check nothing, the policy stays as it was,
   * `onWarning` is told, and this rejects.
   */
  refresh(): Promise<void>;
  /** Ends the refreshing that `refreshMs` started. */
  close(): void;
}

const milliseconds = z.number().positive().max(LONGEST_TIMER);

const optionsSchema = strictObject({
  apiKey: z.string().optional(),
  agentId: z.string().optional(),
  judgeHosts: z.array(z.string()).optional(),
  refreshMs: milliseconds.optional(),
  timeoutMs: milliseconds.default(10_000),
  onWarning: optionalFunction<(message: string) => void>(),
});

type Settings = z.output<typeof optionsSchema>;

const isPlane = (source: string) => /^https?:\/\//i.test(source);

function readerOf(source: string): { name: string; read(settings: Settings): Promise<Source> } {
  if (isPlane(source)) {
    const url = new URL(source);
    return {
      name: url.origin + url.pathname,
      read: (settings) => fetchPolicy(new Plane(url, settings.apiKey), settings),
    };
  }
  const path = source.startsWith("file:") ? fileURLToPath(source) : resolve(source);
  const read = isModule(path) ? readPolicyModule : readPolicyFile;
  return { name: path, read: (settings) => read(path, settings) };
}

/** Each rule takes the policy's version along, for its firings. */
function withVersions(read: Source): Source {
  const copies = new Map(read.rules.map((rule) => [rule, sealRule(withPolicyVersion(rule, read.version))]));
  const places = Array.from(read.places ?? [], ([rule, place]) => [copies.get(rule) as Rule, place] as const);
  return { ...read, rules: read.rules.map((rule) => copies.get(rule) as Rule), places: new Map(places) };
}

const areAlike = (a: Rule, b: Rule) => isDeepStrictEqual(withPolicyVersion(a, ""), withPolicyVersion(b, ""));

/** Reads a policy once, and leaves its rules' faults to the caller. */
export async function readPolicy(source: string, options: PolicyOptions = {}): Promise<Source> {
  const settings = parseStrictly(optionsSchema, options, "Policy options");
  const { name, read } = readerOf(source);
  try {
    return withVersions(await read(settings));
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new Error(`The policy ${name} can't be loaded: ${messageOf(error)}`, { cause: error });
  }
}

const sources = new WeakMap<Policy, Source>();

/** Whether a file that the policy in force was read from has changed since. */
export const hasChanged = (policy: Policy) =>
  [...(sources.get(policy)?.files ?? [])].some(([path, changed]) => changedAt(path) !== changed);

/**
 * Loads a policy from a YAML or JSON file, a JavaScript module, or the URL of a FastAIAgent control plane.
 * It rejects if the source can't be read, is mistyped, or has a `floor` rule that can't be enforced here.
 * A rule that can check nothing, such as one with an invalid pattern, is warned of, and is errored when it runs.
 *
 * @example
 * const guard = createGuard(await loadPolicy("policy.yaml"));
 */
export async function loadPolicy(source: string | URL, options: PolicyOptions = {}): Promise<Policy> {
  if (!(source instanceof URL) && (typeof source !== "string" || source === "")) {
    throw new TypeError("loadPolicy takes the path of a policy file, or the URL of a plane");
  }
  const settings = parseStrictly(optionsSchema, options, "Policy options");
  const { name } = readerOf(String(source));
  // A later change of the working directory must not lead a refresh to another file.
  const location = isPlane(String(source)) ? String(source) : name;
  let warned = new Set<string>();

  /** `inForce` is undefined at the first load, which has no good policy to keep and leaves local models unloaded. */
  async function load(inForce?: readonly Rule[]): Promise<Source> {
    const warnings = new Set<string>();
    const read = await readPolicy(location, { ...settings, onWarning: (message) => warnings.add(message) });
    const refusals = new Set<string>();
    for (const rule of read.rules) {
      const fault = await faultOf(rule, { loadsModels: inForce !== undefined });
      if (fault === undefined) continue;
      const start = `${read.places?.get(rule) ?? name}: Rule ${JSON.stringify(rule.name)} can check nothing`;
      // Refusing a fault that is in force already would mend nothing, and would keep out every other change.
      if (inForce?.every((each) => !areAlike(each, rule))) refusals.add(`${start}: ${fault}`);
      else warnings.add(`${start}, so it will be errored: ${fault}`);
    }
    if (refusals.size > 0) throw new Error([...refusals].join("\n"));
    for (const message of warnings) if (!warned.has(message)) warn(settings, message);
    warned = warnings;
    return read;
  }

  /** In one step, so that no run sees the rules of one reading with the version of another. */
  function adopt(read: Source): void {
    const { version, rules, skipped } = read;
    Object.assign(policy, { version, rules, skipped });
    sources.set(policy, read);
  }

  let latest: Promise<void> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;
  const policy: Policy = {
    version: undefined,
    rules: [],
    skipped: [],
    refresh() {
      // One after another, so that a slow reply never replaces a newer one.
      const refreshed = latest.then(() => load(policy.rules)).then(adopt);
      latest = refreshed
        .catch((error) => warn(settings, `${messageOf(error)}. The last good policy stays in force.`))
        .catch(() => {});
      return refreshed;
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
  const schedule = () => {
    if (settings.refreshMs === undefined || isClosed) return;
    timer = setTimeout(() => void policy.refresh().then(schedule, schedule), settings.refreshMs).unref();
  };
  adopt(await load());
  schedule();
  return policy;
}
