import type * as z from "zod";
import { NO_RULES, policyFormat } from "./policy-format.ts";
import type { YamlFile } from "./yaml-file.ts";

export type PolicyDocument = Omit<z.output<typeof policyFormat>, "version"> & { version: string | undefined };

/** What one file says, without the files that it extends. */
export function readDocument(file: YamlFile): PolicyDocument {
  const value = file.value();
  if (typeof value !== "object" || !value || Array.isArray(value)) throw file.error([], NO_RULES);
  // Keys that start with `x-` are a place to keep anchors.
  const parsed = policyFormat.safeParse(
    Object.fromEntries(Object.entries(value).filter(([key]) => !key.startsWith("x-"))),
  );
  if (parsed.success) {
    const { version, guardrails, extends: parents } = parsed.data;
    if (!guardrails?.length && !parents) throw file.error(["guardrails"], NO_RULES);
    return {
      ...parsed.data,
      version: typeof version === "number" ? file.typed("version") : (version ?? undefined),
    };
  }
  // A newer format explains every other fault, and a mistyped key explains a missing one.
  const { issues } = parsed.error;
  const issue = (issues.find(({ path }) => path[0] === "format") ??
    issues.find(({ code }) => code === "unrecognized_keys") ??
    issues[0]) as (typeof issues)[number];
  if (issue.code === "unrecognized_keys")
    throw file.error([...issue.path, ...issue.keys.slice(0, 1)], issue.message);
  throw file.error(
    issue.path,
    `${issue.path.findLast((step) => typeof step === "string")}: ${issue.message}`,
  );
}
