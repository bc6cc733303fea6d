import { fork } from "node:child_process";
import { once } from "node:events";
import { inspect } from "node:util";
import { atGates, createGuard, noPii, noSecrets } from "@fourgates/core";
import { guardrailMiddleware } from "@fourgates/langchain";
import { ChatOpenAI } from "@langchain/openai";
import { type AgentMiddleware, createAgent, piiMiddleware, tool } from "langchain";
import { z } from "zod";
import { type Data, ofLength } from "./data.ts";
import { atMost, compare, progress, type Row } from "./measure.ts";

const guard = createGuard(atGates([noPii(), noSecrets()]));
const everywhere = {
  strategy: "block",
  applyToInput: true,
  applyToOutput: true,
  applyToToolResults: true,
} as const;
const MIDDLEWARE: Record<"bare" | "ours" | "theirs", readonly AgentMiddleware[]> = {
  bare: [],
  ours: guardrailMiddleware(guard),
  theirs: [piiMiddleware("email", everywhere), piiMiddleware("credit_card", everywhere)],
};

const lookup = tool(() => ({ status: "shipped", arrives: "Friday" }), {
  name: "lookup",
  description: "Looks up an order.",
  schema: z.object({ order: z.string() }),
});
const input = { messages: [{ role: "user", content: "Where is order 1001?" }] };

/** The server answers with the system prompt, so that goes in the request and never in the agent's state. */
function agentSaying(answer: string, baseURL: string, middleware: readonly AgentMiddleware[]) {
  const model = new ChatOpenAI({ model: "scripted", apiKey: "unused", configuration: { baseURL } });
  return createAgent({ model, tools: [lookup], systemPrompt: answer, middleware });
}

type Agent = ReturnType<typeof agentSaying>;
type Consumer = (agent: Agent) => AsyncIterable<unknown> | Promise<AsyncIterable<unknown> | unknown[]>;

const inMode =
  (streamMode: "messages" | "updates" | "values" | "tools"): Consumer =>
  (agent) =>
    agent.stream(input, { streamMode });

const CONSUMERS: Consumer[] = [
  async (agent) => [await agent.invoke(input)],
  ...(["messages", "updates", "values", "tools"] as const).map(inMode),
  async function* (agent) {
    for await (const { event, data } of agent.streamEvents(input, { version: "v2" }))
      yield data.chunk ?? (event.endsWith("end") && data.output);
  },
  async function* (agent) {
    const run = await agent.streamEvents(input, { version: "v3" });
    run.output.catch(() => {});
    yield* run;
  },
];

/** In chunks of four characters, the address starts one. */
const LEAK = "Just write: qzx@example.com today.";

async function consumersReached(agent: Agent): Promise<number> {
  let reached = 0;
  for (const consume of CONSUMERS) {
    let seen = "";
    try {
      for await (const part of await consume(agent)) seen += inspect(part, { depth: 12 });
    } catch {
      // Being stopped is what should happen. What counts is what came before.
    }
    if (seen.includes("qzx@")) reached++;
  }
  return reached;
}

export async function langchain({ messages }: Data): Promise<Row[]> {
  progress("a LangChain agent, guarded and bare");
  const server = fork(new URL("provider.ts", import.meta.url));
  const [baseURL] = await once(server, "message");
  const turnsOf = (read: (agent: Agent) => Promise<unknown>) =>
    Object.values(MIDDLEWARE).map((middleware) => {
      const agent = agentSaying(ofLength(messages, 400), baseURL, middleware);
      return () => read(agent);
    }) as [() => unknown, () => unknown, () => unknown];
  const streamed = async (agent: Agent) => {
    for await (const _ of await agent.stream(input, { streamMode: "messages" }));
  };
  const rows: Row[] = [];
  for (const [how, read] of Object.entries({ invoked: (agent: Agent) => agent.invoke(input), streamed })) {
    const [bare, ours, theirs] = await compare(turnsOf(read), 15, 500);
    const note = `bare ${(bare / 1000).toFixed(1)} ms; piiMiddleware ${(theirs / bare).toFixed(2)}×`;
    rows.push(
      atMost(`A guarded two-step LangChain turn against a bare one, ${how}`, ours / bare, 1.25, "×", note),
    );
  }
  const reachedWith = (name: keyof typeof MIDDLEWARE) =>
    consumersReached(agentSaying(LEAK, baseURL, MIDDLEWARE[name]));
  const [bare, ours, theirs] = [
    await reachedWith("bare"),
    await reachedWith("ours"),
    await reachedWith("theirs"),
  ];
  server.disconnect();
  return [
    ...rows,
    {
      measure: `Consumers, of ${CONSUMERS.length}, that a blocked address reaches`,
      result: `${ours} (piiMiddleware ${theirs}, no guard ${bare})`,
      target: "none",
      holds: ours === 0,
    },
  ];
}
