export type { Adapter, Scene, Turn } from "./adapter.ts";
export { skipping } from "./cases.ts";
export { conformanceTests } from "./conformance-tests.ts";
export { type ScriptedReply, startProvider } from "./provider.ts";
export { guaranteeTable } from "./table.ts";
