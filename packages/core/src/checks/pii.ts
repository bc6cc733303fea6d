import * as z from "zod/mini";
import { ENTITIES, type Entity } from "../detect/pii/entities.ts";
import { Scanner } from "../detect/scanner.ts";
import { keyword } from "../model/strict.ts";
import { onlyBackend, type RuleTypeDefinition, readConfig } from "./check.ts";
import { allowSchema, namesSchema, scanCheck } from "./scan.ts";

const KNOWN = Object.keys(ENTITIES) as Entity[];
const BY_DEFAULT: Entity[] = ["email", "phone", "ssn", "credit_card"];
const LISTED = `the entities are ${KNOWN.join(", ")}`;

/** Names are read in any case, so the policy schema offers them to an editor as examples, not as a closed list. */
const entityName = keyword.clone().register(z.globalRegistry, { examples: KNOWN });

export const configSchema = z.object({
  entities: namesSchema(entityName, KNOWN, BY_DEFAULT, { noun: "entity", listed: LISTED }).check(
    z.minLength(1, `an empty list can check nothing; ${LISTED}`),
  ),
  backend: onlyBackend("regex", "presidio"),
  allow: allowSchema,
});

const scanners = new Map<string, Scanner>();

export const pii: RuleTypeDefinition = {
  config: configSchema,
  detail: ({ backend, entities, found, counts, total }) => ({ backend, entities, found, counts, total }),
  compile(rule) {
    const { entities, allow } = readConfig(configSchema, rule);
    // Rules share a scanner, whose automaton for streams is built as it is used.
    const key = entities.toSorted().join();
    const scanner = scanners.get(key) ?? new Scanner(entities.flatMap((entity) => ENTITIES[entity]));
    scanners.set(key, scanner);
    return scanCheck({
      scanner,
      allow,
      kinds: entities,
      messages: { found: "Personal data detected", clean: "No personal data detected" },
      detail: () => ({ backend: "regex", entities: entities.slice() }),
    });
  },
};
