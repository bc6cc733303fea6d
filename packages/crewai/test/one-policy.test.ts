import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startProvider } from "@fourgates/conformance/provider";
import { expect, test } from "vitest";
import { FIRINGS, QUESTIONS, scriptFor } from "../../../examples/one-policy.ts";

test("policy.yaml gives the same firings in CrewAI", async () => {
  await using provider = await startProvider(scriptFor("lookup_order"));
  const env = {
    ...{
      ...process.env,
      PYTHONPATH: "packages/crewai",
      OPENAI_API_KEY: "unused",
      OPENAI_BASE_URL: provider.baseURL,
    },
    ...{
      CREWAI_DISABLE_TELEMETRY: "true",
      CREWAI_TRACING_ENABLED: "false",
      CREWAI_DISABLE_VERSION_CHECK: "true",
      CREWAI_TESTING: "true",
    },
  };
  const { stdout } = await promisify(execFile)(
    process.env.CREWAI_PYTHON,
    ["examples/crewai/support.py", ...QUESTIONS],
    { env },
  );
  const firings = stdout.match(/(?<=Firing: ).*/g).map((line) => JSON.parse(line));
  expect(
    firings.map(({ name, position, effect, tool_name }) =>
      [name, position, effect, tool_name].join(" ").trim(),
    ),
  ).toEqual(FIRINGS);
});
