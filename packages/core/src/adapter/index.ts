// What every adapter needs. This entry is internal to the pack, and may change in any release.
export { stateOf as requireGuard } from "../engine/guard.ts";
export type { Content } from "../payload/payload.ts";
export { HistoryGate } from "./history.ts";
export { contentOf, readAttachment, readToolOutput, readUnknown, type TextItem } from "./items.ts";
export type { Message, ToolCall, ToolResult } from "./messages.ts";
export { type Channel, Reply } from "./reply.ts";
export { Run, type Site } from "./run.ts";
export { screeningOf, screenMessages } from "./screen.ts";
export { StreamGate } from "./stream-gate.ts";
export { ToolGate } from "./tool-gate.ts";
