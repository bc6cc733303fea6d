export { firingLog } from "./firing-log.ts";
export { loadPolicy, type Policy, type PolicyOptions } from "./load-policy.ts";
