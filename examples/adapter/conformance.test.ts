import { conformanceTests } from "@fourgates/conformance";
import { test } from "vitest";
import { adapter } from "./under-test.ts";

for (const { name, run, ...options } of conformanceTests(adapter)) test(name, options, run);
