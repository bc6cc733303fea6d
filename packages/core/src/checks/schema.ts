import * as z from "zod";
import { CannotCheck } from "../model/cannot-check.ts";
import { type RuleTypeDefinition, type Verdict, valueFor } from "./check.ts";
import { compileJsonSchema, type Violation } from "./json-schema.ts";
import { isStandardSchema, violationsIn } from "./standard-schema.ts";

type Validate = (value: unknown) => Violation[] | Promise<Violation[]>;

const byPath = new Intl.Collator("en", { numeric: true }).compare;

function verdictOn(violations: Violation[]): Verdict {
  if (violations.length === 0) return { passed: true };
  const first = violations.sort((a, b) => byPath(a.path, b.path)).slice(0, 3);
  return {
    passed: false,
    message: `Schema violations: ${first.map(({ path, message }) => `${path || "<root>"}: ${message}`).join("; ")}`,
    // A path is made of the payload's own keys.
    summary: `Schema violations: ${violations.length}`,
    metadata: { violations },
  };
}

const anySchema = z.unknown().optional() as z.ZodType<unknown, object | null | undefined>;
export const configSchema = z.object({ schema: anySchema, json_schema: anySchema });

export const schema: RuleTypeDefinition = {
  config: configSchema,
  compile({ config }) {
    const given = config.schema ?? config.json_schema;
    const isStandard = isStandardSchema(given);
    if (!isStandard && (typeof given !== "object" || !given || Array.isArray(given))) {
      throw new CannotCheck(
        "config.schema: expected a JSON Schema, or a Standard Schema, which doesn't survive serializing",
      );
    }
    let compiled: Validate | Promise<Validate> | undefined;
    if (isStandard) compiled = async (value) => violationsIn(await given["~standard"].validate(value));
    return {
      requires: true,
      async judge(payload, call) {
        compiled ??= compileJsonSchema(given as Record<string, unknown>);
        const validate = await compiled;
        let { value } = payload;
        try {
          if (!isStandard || typeof value === "string" || payload.content.parts)
            value = JSON.parse(payload.text);
        } catch (error) {
          return {
            passed: false,
            message: `Invalid JSON: ${(error as Error).message}`,
            summary: "Invalid JSON",
          };
        }
        // What was parsed is held to the limit on depth too.
        return verdictOn(await validate(valueFor(call, payload.with(value).value)));
      },
    };
  },
};
