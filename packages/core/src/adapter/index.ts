// The kit for writing an adapter. Every name here is public, and is kept in all later releases.
export type { Usage } from "../checks/check.ts";
export type { Eventual } from "../engine/eventual.ts";
export { type GateResult, orThrow } from "../engine/gate-result.ts";
export { requireGuard } from "../engine/guard.ts";
export type { Site } from "../engine/ledger.ts";
export { shared } from "../engine/scope.ts";
export { spread } from "../payload/edits.ts";
export type { Content } from "../payload/payload.ts";
export { snapshot } from "../payload/snapshot.ts";
export { Connection, type ConnectionOptions } from "../run/connection.ts";
export { fingerprintOf } from "../run/fingerprint.ts";
export type { Answer, Message, MessageSource, ToolCall, ToolResult } from "../run/messages.ts";
export { isNotice, NOTICES } from "../run/notices.ts";
export type { ReplyEvent } from "../run/reply-events.ts";
export type { ReplyGate } from "../run/reply-gate.ts";
export type { Restoring } from "../run/request-gate.ts";
export { Run } from "../run/run.ts";
export type { ToolHost } from "../run/tool-loop.ts";
export {
  type Source,
  withArguments,
  withChanges,
  withoutRespellings,
} from "../run/write-back.ts";
export { type Extra, readExtras, unparsedIn } from "./extras.ts";
export { fitsSchema } from "./fits-schema.ts";
export { contentOf, readAttachment, readToolOutput, readUnknown, type TextItem } from "./items.ts";
export * from "./language-model/index.ts";
export { isHosted, readHostedItem, readProviderOutput, toolsOfferedBy } from "./provider-tools.ts";
export { isSignedReasoning, replaceIn } from "./replace.ts";
export { unsupportedVersion } from "./unsupported.ts";
