// What some of our own adapters need beside the kit. This entry may change in any release.
export { andThen } from "../engine/eventual.ts";
export { stateOf } from "../engine/guard.ts";
export { optionalFunction, parseStrictly, strictObject } from "../model/strict.ts";
export { isDenial } from "../run/notices.ts";
export type { Shown } from "../run/output-gate.ts";
export type { Channel } from "../run/reply.ts";
export { shareStops } from "../run/run.ts";
export { screenMessages } from "../run/screen.ts";
export type { ToolEnding } from "../run/tool-loop.ts";
export { holdsArguments } from "../run/write-back.ts";
