export { loadPolicy, type Policy, type PolicyOptions } from "./load-policy.ts";
