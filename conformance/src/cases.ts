import { actionCases } from "./cases/actions.ts";
import { cleanRunCases } from "./cases/clean-runs.ts";
import { historyCases } from "./cases/history.ts";
import { leakCases } from "./cases/leaks.ts";
import { stopCases } from "./cases/stops.ts";

export const CASES = [...actionCases, ...stopCases, ...leakCases, ...historyCases, ...cleanRunCases];
