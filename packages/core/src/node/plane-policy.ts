import * as z from "zod";
import { type PlaneReading, readPlaneRule } from "../rules/plane-rule.ts";
import { warn } from "../rules/travelling-config.ts";
import type { Loaded } from "./loaded.ts";
import type { Plane } from "./plane.ts";
import { readApprovalPolicies } from "./plane-approvals.ts";

/** A missing list is empty, but a reply with none of these keys is some other server's. */
const documentSchema = z
  .object({
    version: z.union([z.string(), z.number()]).nullish(),
    guardrail_rules: z.array(z.unknown()).nullish(),
    approval_policies: z.array(z.unknown()).nullish(),
  })
  .refine((document) => Object.keys(document).length > 0);

export async function fetchPolicy(
  plane: Plane,
  options: PlaneReading & { timeoutMs: number },
): Promise<Loaded> {
  const document = documentSchema.safeParse(
    await plane.request("/policy", AbortSignal.timeout(options.timeoutMs)),
  ).data;
  if (!document) throw new Error("the plane's reply is not a policy; check the URL");
  const version = document.version?.toString();
  const read = [
    ...(document.guardrail_rules ?? []).map((wire) => readPlaneRule(wire, options)),
    readApprovalPolicies(document.approval_policies ?? [], plane, {
      ...options,
      version: version || "unversioned",
    }),
  ].filter((each) => each !== undefined);
  const skipped = read.filter((each) => "reason" in each);
  for (const { name, reason, floor } of skipped) {
    const skip = `${JSON.stringify(name)} can't be enforced here, since ${reason}`;
    if (floor) throw new Error(`the floor rule ${skip}; change it on the plane`);
    warn(options, `The plane's rule ${skip}. It is skipped.`);
  }
  const rules = read.flatMap((each) => ("reason" in each ? [] : each));
  if (rules.length === 0) warn(options, "The plane's policy has no rule for this agent.");
  return { version, rules, skipped };
}
