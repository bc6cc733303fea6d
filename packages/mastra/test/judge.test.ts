import { describeJudge } from "@fourgates/conformance/judge-suite";
import { variantsToRun } from "@fourgates/conformance/matrix";
import { FORMATS } from "@fourgates/conformance/provider";
import { judgeWith } from "@fourgates/mastra";
import { CLIENTS } from "./support.ts";

for (const format of variantsToRun(FORMATS, "judge"))
  describeJudge(format, format, (baseURL, model) => judgeWith(CLIENTS[format].modelAt(baseURL, model)));
