import { createRequire } from "node:module";
import { createGuard, noPii, noSecrets, runGuardrail } from "@fourgates/core";
import type { Labelled } from "./data.ts";

export const ENTITIES = ["email", "phone", "ssn", "credit_card", "ip", "iban"] as const;

export interface PiiDetector {
  name: string;
  /** The call that is timed. */
  check(text: string): unknown;
  find(text: string): Promise<Labelled[]>;
}

export interface SecretDetector {
  name: string;
  flags(text: string): Promise<boolean>;
}

/** They warn, so that a finding costs what it takes to find, and not an exception too. */
export const fullGuard = createGuard([
  noPii({ entities: ENTITIES, action: "warn" }),
  noSecrets({ action: "warn" }),
]);

/** Where the values stand that a mask took out, going by the text that it left. */
function maskedRanges(text: string, masked: string, entity: string): Labelled[] {
  const kept = masked.split("\0");
  let start = kept[0]?.length ?? 0;
  return kept.slice(1).map((after, index) => {
    const end = index === kept.length - 2 ? text.length - after.length : text.indexOf(after, start + 1);
    const range = { start, end, entity };
    start = end + after.length;
    return range;
  });
}

const masks = ENTITIES.map((entity) =>
  noPii({ name: entity, entities: [entity], action: "mask", config: { mask_token: "\0" } }),
);

const fourgatesPii: PiiDetector = {
  name: "Fourgates",
  check: (text) => fullGuard.check("output", text),
  async find(text) {
    const found: Labelled[] = [];
    for (const rule of masks) {
      const { passed, modifiedData } = await runGuardrail(rule, text);
      if (!passed) found.push(...maskedRanges(text, String(modifiedData ?? "\0"), rule.name));
    }
    return found;
  },
};

const peer = createRequire(new URL("peers/", import.meta.url));

function openaiDetectors(): [PiiDetector, SecretDetector] {
  const { pii, secretKeysCheck } = peer("@openai/guardrails");
  const theirs = ["EMAIL_ADDRESS", "PHONE_NUMBER", "US_SSN", "CREDIT_CARD", "IP_ADDRESS", "IBAN_CODE"];
  const config = { entities: theirs, block: true, detect_encoded_pii: false };
  const check = (text: string) => pii({}, text, config);
  const name = "@openai/guardrails";
  async function find(text: string): Promise<Labelled[]> {
    const detected: Record<string, string[]> = (await check(text)).info.detected_entities;
    return ENTITIES.flatMap((entity, index) =>
      (detected[theirs[index] as string] ?? []).map((value) => {
        const start = text.indexOf(value);
        return { start, end: start + value.length, entity };
      }),
    );
  }
  const flags = async (text: string) =>
    (await secretKeysCheck({}, text, { threshold: "balanced" })).tripwireTriggered;
  return [
    { name, check, find },
    { name, flags },
  ];
}

/** It has no detector for phones, SSNs or IBANs, which count as misses. */
function langchainPii(): PiiDetector {
  const { detectEmail, detectCreditCard, detectIP } = peer("langchain");
  const detectors = Object.entries({ email: detectEmail, credit_card: detectCreditCard, ip: detectIP });
  const check = (text: string) =>
    detectors.flatMap(([entity, detect]) => detect(text).map((match: Labelled) => ({ ...match, entity })));
  return { name: "LangChain", check, find: async (text) => check(text) };
}

function secretlint(): SecretDetector {
  const { lintSource } = peer("@secretlint/core");
  const rules = [{ id: "recommended", rule: peer("@secretlint/secretlint-rule-preset-recommend").creator }];
  const source = (content: string) => ({ content, filePath: "message.txt", contentType: "text" });
  return {
    name: "secretlint",
    flags: async (text) =>
      (await lintSource({ source: source(text), options: { config: { rules } } })).messages.length > 0,
  };
}

const secretsGuard = createGuard(noSecrets({ action: "warn" }));
const [openaiPii, openaiSecrets] = openaiDetectors();

/** Ours first, then the fastest peer that has all six entities. */
export const PII_DETECTORS = [fourgatesPii, openaiPii, langchainPii()] as const;

export const SECRET_DETECTORS: readonly SecretDetector[] = [
  {
    name: "Fourgates",
    flags: async (text) => !(await secretsGuard.check("output", text)).results[0]?.passed,
  },
  openaiSecrets,
  secretlint(),
];
