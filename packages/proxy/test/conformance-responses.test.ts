import { describeConformance } from "@fourgates/conformance/suite";
import { adaptersOn } from "./adapters.ts";

for (const adapter of adaptersOn("responses")) describeConformance(adapter);
