import * as z from "zod";
import { Scanner } from "../detect/scanner.ts";
import { SECRET_DETECTORS, SECRET_KINDS } from "../detect/secrets/kinds.ts";
import { type RuleTypeDefinition, readConfig } from "./check.ts";
import { allowSchema, scanCheck } from "./scan.ts";

const configSchema = z.object({ allow: allowSchema });
const scanner = new Scanner(SECRET_DETECTORS);

export const secrets: RuleTypeDefinition = {
  config: configSchema,
  detail: ({ found, counts, total }) => ({ found, counts, total }),
  compile: (rule) =>
    scanCheck({
      scanner,
      allow: readConfig(configSchema, rule).allow,
      kinds: SECRET_KINDS,
      messages: { found: "Leaked credential(s) detected", clean: "No leaked credential detected" },
    }),
};
