export type { Case } from "./cases/case.ts";
export type { ProbeOptions } from "./probe/options.ts";
export { probe } from "./probe/probe.ts";
export type { Report } from "./probe/report.ts";
