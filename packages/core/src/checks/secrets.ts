import * as z from "zod/mini";
import { Scanner } from "../detect/scanner.ts";
import { SECRET_DETECTORS, SECRET_KINDS } from "../detect/secrets/kinds.ts";
import { keyword } from "../model/strict.ts";
import { type RuleTypeDefinition, readConfig } from "./check.ts";
import { allowSchema, namesSchema, scanCheck } from "./scan.ts";

const LISTED = `the kinds are ${SECRET_KINDS.join(", ")}`;

export const configSchema = z.object({
  allow: allowSchema,
  except: namesSchema(keyword, SECRET_KINDS, [], { noun: "kind", listed: LISTED }).check(
    z.refine(
      (names) => SECRET_KINDS.some((kind) => !names.includes(kind)),
      "it leaves out every kind, so the rule can check nothing",
    ),
  ),
});
const scanner = new Scanner(SECRET_DETECTORS);

export const secrets: RuleTypeDefinition = {
  config: configSchema,
  detail: ({ found, counts, total }) => ({ found, counts, total }),
  compile(rule) {
    const { allow, except } = readConfig(configSchema, rule);
    return scanCheck({
      scanner,
      allow,
      except,
      kinds: SECRET_KINDS.filter((kind) => !except.includes(kind)),
      messages: { found: "Leaked credential(s) detected", clean: "No leaked credential detected" },
    });
  },
};
