import { actionCases } from "./cases/actions.ts";
import { authorizationCases } from "./cases/authorization.ts";
import { cleanRunCases } from "./cases/clean-runs.ts";
import { costCases } from "./cases/cost.ts";
import { flowCases, flowRefusalCase } from "./cases/flow.ts";
import { historyCases } from "./cases/history.ts";
import { judgeCases } from "./cases/judges.ts";
import { leakCases } from "./cases/leaks.ts";
import { outputRuleCases } from "./cases/output-rules.ts";
import { placeholderCases } from "./cases/placeholders.ts";
import { plantedCases } from "./cases/planted.ts";
import { providerCases } from "./cases/providers.ts";
import { denialCases, refusalCase, replyCases } from "./cases/replies.ts";
import { rewriteCases } from "./cases/rewrites.ts";
import { sentenceCases } from "./cases/sentences.ts";
import { shadowCases } from "./cases/shadow.ts";
import { stopCases } from "./cases/stops.ts";

export const CASES = [
  ...actionCases,
  ...stopCases,
  ...leakCases,
  ...sentenceCases,
  ...outputRuleCases,
  ...providerCases,
  ...plantedCases,
  ...historyCases,
  ...cleanRunCases,
  ...judgeCases,
  ...costCases,
  ...authorizationCases,
  ...denialCases,
  ...rewriteCases,
  ...placeholderCases,
  ...replyCases,
  refusalCase,
  ...flowCases,
  flowRefusalCase,
  ...shadowCases,
];

/**
 * An adapter's `skips` for all the cases whose titles match. It throws if none does.
 *
 * @example
 * skips: skipping(/^G18 /, "the framework can't change a request, so it stops the run")
 */
export function skipping(titles: RegExp, reason: string): Record<string, string> {
  if (!(titles instanceof RegExp)) throw new TypeError("skipping takes a RegExp, such as /^G18 /");
  const matching = CASES.filter(({ title }) => title.search(titles) >= 0);
  if (matching.length === 0) throw new TypeError(`skipping: no case has a title that matches ${titles}`);
  return Object.fromEntries(matching.map(({ title }) => [title, reason]));
}

export const CARRYING_ON = /^G1[789] /;
