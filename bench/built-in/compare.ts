import { readFileSync } from "node:fs";
import { progress, type Row } from "../measure.ts";
import { aiSdk } from "./ai-sdk.ts";
import { type Agent, BLOCKING, type Framework, PSEUDONYMIZING, VALUE } from "./contender.ts";
import { langchain } from "./langchain.ts";
import { mastra } from "./mastra.ts";
import { openAiAgents } from "./openai-agents.ts";
import { trialsOf } from "./trials.ts";

const yesOrNo = (answer: boolean) => (answer ? "yes" : "no");

const versionOf = (name: string): string =>
  JSON.parse(readFileSync(new URL(`../node_modules/${name}/package.json`, import.meta.url), "utf8")).version;

async function measure(agent: Agent, framework: Framework) {
  const trials = trialsOf(agent, framework);
  const streams = await trials.streams();
  const { shown, isStopped } = await trials.inReply();
  const [isInputSent, isResultSent] = [await trials.isInputSent(), await trials.isResultSent()];
  return {
    leaksAll: shown === VALUE.length && isInputSent && isResultSent,
    leaksNone: shown === 0 && !isInputSent && !isResultSent,
    streams,
    result: [
      `reader sees ${shown} of ${VALUE.length} characters${isStopped ? ", then a stop" : ""}`,
      `clean text streams: ${yesOrNo(streams)}`,
      `provider gets the input: ${yesOrNo(isInputSent)}`,
      `the tool result: ${yesOrNo(isResultSent)}`,
    ].join("; "),
  };
}

/** The frameworks' own guardrails, and Fourgates in each of those frameworks. */
export async function builtIn(): Promise<Row[]> {
  const rows: Row[] = [];
  const ours = new Set<string>();
  let holds = true;
  for (const framework of [aiSdk, langchain, openAiAgents, mastra]) {
    const title = `${framework.name} ${versionOf(framework.name)}`;
    progress(title);
    const restores = (agent: Agent) => trialsOf(agent, framework).restores();
    const restored = (answer: boolean) => `a tool gets a placeholder's value back: ${yesOrNo(answer)}`;

    const bare = await measure(framework.bare, framework);
    if (!bare.leaksAll || !bare.streams) throw new Error(`The trials miss what an unguarded ${title} does.`);
    for (const [name, agent] of Object.entries(framework.own))
      rows.push({ measure: `${title}: ${name}`, result: (await measure(agent, framework)).result });
    for (const [name, agent] of Object.entries(framework.redacting))
      rows.push({ measure: `${title}: ${name}`, result: restored(await restores(agent)) });

    const guarded = await measure(framework.guardedBy(BLOCKING), framework);
    const isRestored = await restores(framework.guardedBy(PSEUDONYMIZING));
    ours.add(`${guarded.result}; ${restored(isRestored)}`);
    holds &&= guarded.leaksNone && guarded.streams && isRestored;
  }
  const result = [...ours].join(". Or: ");
  return [
    ...rows,
    { measure: "Fourgates, in each of the four", result, target: "streams, with no leak", holds },
  ];
}
