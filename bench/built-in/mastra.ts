import { createOpenAI } from "@ai-sdk/openai";
import { withGuardrails } from "@fourgates/mastra";
import { Agent as MastraAgent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { type OutputProcessor, PIIDetector, RegexFilterProcessor } from "@mastra/core/processors";
import { createTool } from "@mastra/core/tools";
import { type ProviderRequest, startProvider } from "../../conformance/src/provider.ts";
import {
  type Agent,
  type BLOCKING,
  type Framework,
  holdsValue,
  TOOL,
  type Turn,
  VALUE,
} from "./contender.ts";

process.env.MASTRA_TELEMETRY_DISABLED = "1";

class Tripped extends Error {}

type Filter = RegexFilterProcessor | PIIDetector;
const modelOf = (client: Turn["client"]) => createOpenAI(client).chat("scripted");

const agentWith = (filters: Filter[], onOutput: OutputProcessor[] = [], guard?: typeof BLOCKING): Agent =>
  async function* ({ client, prompt, lookup }) {
    const { name: id, description, schema: inputSchema } = TOOL;
    const config = {
      id: "desk",
      name: "Desk",
      instructions: "Help.",
      model: modelOf(client),
      tools: { [id]: createTool({ id, description, inputSchema, execute: lookup }) },
      inputProcessors: filters,
      outputProcessors: [...filters, ...onOutput],
    };
    const agent = new MastraAgent(guard ? withGuardrails(config, guard) : config);
    // Mastra would log each stop with its stack.
    agent.__setLogger(noopLogger);
    const result = await agent.stream(prompt);
    yield* result.textStream;
    if (result.tripwire) throw new Tripped();
    if (result.error) throw result.error;
  };

/** Stands for the model that `PIIDetector` asks, and never errs. */
function detect({ body }: ProviderRequest) {
  const judged = /Content: "(.*)"/s.exec(Object(body.messages).at(-1).content)?.[1];
  if (judged === undefined) throw new Error("PIIDetector's prompt has changed.");
  const start = judged.indexOf(VALUE);
  const found = {
    type: "email",
    value: VALUE,
    confidence: 1,
    start,
    end: start + VALUE.length,
    redacted_value: null,
  };
  const detections = start < 0 ? [] : [found];
  const categories = detections.map(({ type }) => ({ type, score: 1 }));
  return { text: JSON.stringify({ categories, detections, redacted_content: null }) };
}

const detecting = (options = {}): Agent =>
  async function* (turn) {
    const detector = await startProvider(detect);
    const model = modelOf({ ...turn.client, baseURL: detector.baseURL });
    try {
      yield* agentWith([new PIIDetector({ model, ...options })])(turn);
    } finally {
      await detector.close();
    }
  };

const filter = (options = {}) => [new RegexFilterProcessor({ presets: ["pii"], ...options })];

const onResults: OutputProcessor = {
  id: "results",
  processToolResult: ({ result, abort, messageList }) => (holdsValue(result) ? abort() : messageList),
};

export const mastra: Framework = {
  name: "@mastra/core",
  bare: agentWith([]),
  own: {
    "`RegexFilterProcessor`": agentWith(filter()),
    '`RegexFilterProcessor` with `strategy: "redact"`': agentWith(filter({ strategy: "redact" })),
    "the same, and a `processToolResult` of your own": agentWith(filter({ strategy: "redact" }), [onResults]),
    "`PIIDetector`": detecting(),
    '`PIIDetector` with `strategy: "block"`': detecting({ strategy: "block" }),
  },
  redacting: {
    '`PIIDetector` with `redactionMethod: "placeholder"`': detecting({ redactionMethod: "placeholder" }),
  },
  guardedBy: (guard) => agentWith([], [], guard),
  isStop: (error) => error instanceof Tripped,
};
