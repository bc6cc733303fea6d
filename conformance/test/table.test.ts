import { readFileSync } from "node:fs";
import { clientTable, guaranteeTable } from "@fourgates/conformance/table";
import { expect, test } from "vitest";
import * as aiSdk from "../../packages/ai-sdk/test/adapters.ts";
import * as crewai from "../../packages/crewai/test/adapters.ts";
import * as langChain from "../../packages/langchain/test/adapters.ts";
import * as mastra from "../../packages/mastra/test/adapters.ts";
import * as openAiAgents from "../../packages/openai-agents/test/adapters.ts";
import * as proxy from "../../packages/proxy/test/adapters.ts";

const PAGE = new URL("../../docs/guarantees.md", import.meta.url).pathname;
const MARK =
  "<!-- Generated from the conformance suite by `corepack pnpm test --project conformance --update`. -->";

test("the docs' table of guarantees is that of the suite", async () => {
  const adapters = [
    ...aiSdk.ADAPTERS,
    ...langChain.ADAPTERS,
    ...mastra.ADAPTERS,
    ...openAiAgents.ADAPTERS,
    ...proxy.ADAPTERS,
    ...crewai.adaptersFor(),
  ];
  const tables = `${guaranteeTable(adapters)}\n\n### Providers\n\n${clientTable(adapters)}`;
  const [prose] = readFileSync(PAGE, "utf8").split(MARK);
  await expect(`${prose}${MARK}\n\n${tables}\n`).toMatchFileSnapshot(PAGE);
});
