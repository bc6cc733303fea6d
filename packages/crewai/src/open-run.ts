import { createGuard, type GuardOptions, withGuardrailContext } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import { type Environment, hasChanged, judgeFrom } from "@fourgates/core/internal";
import { loadPolicy, type Policy } from "@fourgates/core/node";

export interface Opening {
  policy: string;
  agentId: string | null;
  context: object | null;
  /** The parent's variables as they stand now. */
  environment: Environment;
}

const policies = new Map<string, Promise<Policy>>();

/** A refresh that fails has warned of it, and leaves the last good policy in force. */
async function upToDate(policy: Policy): Promise<Policy> {
  if (hasChanged(policy)) await policy.refresh().catch(() => {});
  return policy;
}

/** A file is read again once it or a file that it extends has changed, and a plane every minute. */
function policyFor({ policy: source, agentId, environment }: Opening): Promise<Policy> {
  const isPlane = /^https?:/i.test(source);
  const options = {
    agentId: agentId ?? undefined,
    apiKey: environment.FASTAIAGENT_API_KEY,
    refreshMs: isPlane ? 60_000 : undefined,
  };
  const key = JSON.stringify([source, options]);
  const known = policies.get(key);
  if (known !== undefined) return known.then(upToDate);
  const policy = loadPolicy(source, options);
  policies.set(key, policy);
  policy.catch(() => policies.delete(key));
  return policy;
}

export async function openRun(opening: Opening, options: GuardOptions): Promise<Run> {
  const guard = createGuard(await policyFor(opening), { ...options, judge: judgeFrom(opening.environment) });
  return opening.context ? withGuardrailContext(opening.context, () => new Run(guard)) : new Run(guard);
}
