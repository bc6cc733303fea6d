import { describeConformance } from "@fourgates/conformance/suite";
import { ADAPTERS } from "./adapters.ts";

describeConformance(ADAPTERS);
