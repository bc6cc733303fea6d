import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod";
import { LONGEST_TIMER } from "../engine/options.ts";
import { messageOf } from "../engine/result.ts";
import { optionalFunction, parseStrictly, strictObject } from "../model/strict.ts";
import { sealRule } from "../rules/guardrail.ts";
import type { PlaneReading } from "../rules/plane-rule.ts";
import { withPolicyVersion } from "../rules/policy-version.ts";
import { warn } from "../rules/travelling-config.ts";
import type { Loaded } from "./loaded.ts";
import { Plane } from "./plane.ts";
import { fetchPolicy } from "./plane-policy.ts";
import { readPolicyFile } from "./policy-file.ts";
import { readPolicyModule } from "./policy-module.ts";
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
  /** Reads the source again. If that fails, the policy stays as it was, `onWarning` is told, and this rejects. */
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

function readerOf(source: string): { name: string; read(settings: Settings): Promise<Loaded> } {
  if (/^https?:\/\//i.test(source)) {
    const url = new URL(source);
    return {
      name: url.origin + url.pathname,
      read: (settings) => fetchPolicy(new Plane(url, settings.apiKey), settings),
    };
  }
  const path = source.startsWith("file:") ? fileURLToPath(source) : resolve(source);
  const read = /\.[cm]?[jt]s$/i.test(path) ? readPolicyModule : readPolicyFile;
  return { name: path, read: (settings) => read(path, settings) };
}

/**
 * Loads a policy from a YAML or JSON file, a JavaScript module, or the URL of a FastAIAgent control plane.
 * It rejects if the source can't be read, is mistyped, or has a `floor` rule that can't be enforced here.
 *
 * @example
 * const guard = createGuard(await loadPolicy("policy.yaml"));
 */
export async function loadPolicy(source: string | URL, options: PolicyOptions = {}): Promise<Policy> {
  if (!(source instanceof URL) && (typeof source !== "string" || source === "")) {
    throw new TypeError("loadPolicy takes the path of a policy file, or the URL of a plane");
  }
  const settings = parseStrictly(optionsSchema, options, "Policy options");
  const { name, read } = readerOf(String(source));
  let warned = new Set<string>();

  async function load(): Promise<Loaded> {
    const warnings = new Set<string>();
    try {
      const loaded = await read({ ...settings, onWarning: (message) => warnings.add(message) });
      for (const message of warnings) if (!warned.has(message)) warn(settings, message);
      warned = warnings;
      const rules = loaded.rules.map((rule) => sealRule(withPolicyVersion(rule, loaded.version)));
      return { ...loaded, rules };
    } catch (error) {
      if (error instanceof FileError) throw error;
      throw new Error(`The policy ${name} can't be loaded: ${messageOf(error)}`, { cause: error });
    }
  }

  let latest: Promise<void> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;
  const policy: Policy = {
    ...(await load()),
    refresh() {
      // One after another, so that a slow reply never replaces a newer one.
      const refreshed = latest.then(load).then((loaded) => void Object.assign(policy, loaded));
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
  schedule();
  return policy;
}
