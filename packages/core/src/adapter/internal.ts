// What some of our own adapters need beside the kit. This entry may change in any release.
export { andThen, type Eventual } from "../engine/eventual.ts";
export { stateOf } from "../engine/guard.ts";
export { currentScope, shared } from "../engine/scope.ts";
export type { Accepted } from "../model/accepted.ts";
export { optionalBoolean, optionalFunction, parseStrictly, strictObject } from "../model/strict.ts";
export { spread } from "../payload/edits.ts";
export type { MessageSource } from "../run/messages.ts";
export { isDenial } from "../run/notices.ts";
export type { Shown } from "../run/output-gate.ts";
export type { Channel } from "../run/reply.ts";
export { rulesOf, runLike, shareStops } from "../run/run.ts";
export { screenMessages } from "../run/screen.ts";
export type { ToolEnding } from "../run/tool-loop.ts";
export {
  holdsArguments,
  type Source,
  withArguments,
  withChanges,
  withoutRespellings,
} from "../run/write-back.ts";
export { type Extra, unparsedIn } from "./extras.ts";
export { fitsSchema } from "./fits-schema.ts";
export { isHosted, toolsOfferedBy } from "./provider-tools.ts";
export { isSignedReasoning, replaceIn } from "./replace.ts";
