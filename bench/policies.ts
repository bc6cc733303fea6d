import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createGuard } from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";
import { atMost, compare, progress, type Row } from "./measure.ts";

const ruleAt = (index: number) => `
  - name: rule-${index}
    guardrail_type: regex
    position: input
    config: { pattern: 'ID${index}-\\d+' }`;

export async function policies(): Promise<Row[]> {
  progress("loading policies");
  const folder = mkdtempSync(join(tmpdir(), "fourgates-"));
  const loading = (count: number) => {
    const path = join(folder, `${count}.yaml`);
    writeFileSync(path, `guardrails:${Array.from({ length: count }, (_, index) => ruleAt(index)).join("")}`);
    return async () => createGuard(await loadPolicy(path));
  };
  const [few, many] = await compare([loading(100), loading(1000)], 9, 400);
  rmSync(folder, { recursive: true });
  return [atMost("Loading 1,000 rules against 100", many / few, 12, "×", `${(many / 1000).toFixed(0)} ms`)];
}
