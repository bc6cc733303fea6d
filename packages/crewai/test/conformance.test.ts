import { describeConformance } from "@fourgates/conformance/suite";
import { afterAll } from "vitest";
import { adaptersOn } from "./adapters.ts";
import { startPython } from "./in-python.ts";

const { play, stop } = await startPython();
afterAll(stop);

for (const adapter of adaptersOn("chat", play)) describeConformance(adapter);
