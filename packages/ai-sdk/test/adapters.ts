import { guardrailMiddleware, judgeWith, withGuardrails } from "@fourgates/ai-sdk";
import type { Adapter, Scene, Turn } from "@fourgates/conformance/adapter";
import { skipping } from "@fourgates/conformance/cases";
import { FORMATS, type Format } from "@fourgates/conformance/provider";
import {
  generateText,
  type ModelMessage,
  stepCountIs,
  streamText,
  ToolLoopAgent,
  wrapLanguageModel,
} from "ai";
import { CLIENTS, querySchema } from "./support.ts";

function toMessages(turn: Turn): ModelMessage[] {
  if (turn.role !== "tool") return [{ role: turn.role, content: turn.text }];
  const call = { toolCallId: "earlier", toolName: turn.name };
  return [
    { role: "assistant", content: [{ type: "tool-call", ...call, input: turn.arguments }] },
    {
      role: "tool",
      content: [{ type: "tool-result", ...call, output: { type: "text", value: turn.result } }],
    },
  ];
}

function settingsOf({ baseURL, tools, webSearch, see }: Scene, format: Format) {
  const { modelAt, searchTool } = CLIENTS[format];
  const local = Object.entries(tools).map(([name, execute]) => [name, { inputSchema: querySchema, execute }]);
  return {
    model: modelAt(baseURL),
    tools: { ...Object.fromEntries(local), ...(webSearch && { web_search: searchTool() }) },
    stopWhen: stepCountIs(5),
    maxRetries: 1,
    onStepFinish: see,
    onFinish: see,
    onError: see,
    onChunk: see,
  };
}

const callOf = ({ messages, signal, saved = [] }) => ({
  messages: [...messages.flatMap(toMessages), ...saved],
  abortSignal: signal,
});

async function readStream(result, { see, read }: Scene): Promise<string> {
  const errors: unknown[] = [];
  const readers = await Promise.allSettled([
    Array.fromAsync(result.textStream, read),
    Array.fromAsync(result.toUIMessageStream({ sendSources: true }), see),
    Array.fromAsync(result.fullStream, (part) => {
      see(part);
      if (part.type === "error") errors.push(part.error);
    }),
  ]);
  const failed = readers.find(({ status }) => status === "rejected");
  if (failed || errors.length > 0) throw failed?.reason ?? errors[0];
  see(await result.steps);
  return result.text;
}

function readWhole(result, { see, read }: Scene): string {
  see(result);
  read(result.text);
  return result.text;
}

/** Runs a scene, and again from its saved messages for as long as it pauses. */
async function throughPauses(scene, start, read): Promise<string> {
  const result = await start(scene);
  const answer = await read(result, scene);
  const requests = (await result.steps).at(-1).content.filter(({ type }) => type === "tool-approval-request");
  if (requests.length === 0 || !scene.onPause) return answer;
  const content = requests.map(({ approvalId, toolCall }) => ({
    type: "tool-approval-response",
    approvalId,
    approved: scene.onPause({ tool: toolCall.toolName, arguments: toolCall.input }),
  }));
  const replies = (await result.responseMessages) ?? (await result.response).messages;
  const saved = JSON.parse(JSON.stringify([...(scene.saved ?? []), ...replies, { role: "tool", content }]));
  return throughPauses({ ...scene, saved }, start, read);
}

const guarded = (target, { guard }: Scene) => (guard ? withGuardrails(target, guard) : target);

function withMiddleware(scene: Scene, format: Format) {
  const { model, ...settings } = settingsOf(scene, format);
  const middleware = scene.guard ? guardrailMiddleware(scene.guard) : [];
  return {
    ...settings,
    ...callOf(scene),
    system: scene.system,
    model: wrapLanguageModel({ model, middleware }),
  };
}

const NO_TOOLS = "it sees no tool run, so a denial is a stop; use `withGuardrails`";

const MIDDLEWARE_SKIPS = {
  ...skipping(
    /^G5 .*tool's name/,
    "it doesn't know the app's tools, so a firing repeats a made-up name; use `withGuardrails`",
  ),
  ...skipping(/^G9 .*(?:policy denies|maxDenials)|^G20 .*rule denies/, NO_TOOLS),
  ...skipping(
    /^G17 a tool's|^G19 a tool that ran/,
    "a model sees a result only after the consumer has; use `withGuardrails`",
  ),
  "G4 a decision's record shows that its tool ran":
    "it sees no tool run, so `toolRan` is never true; use `withGuardrails`",
  "G9 a denied credit never runs, and the model is told, by approve": NO_TOOLS,
  "G9 each call of a reply has its own answer, and the others run once, by approve": NO_TOOLS,
  "G9 costLimit adds up a run's replies, and stops it before the next tool":
    "`costLimit` sees one model call at a time; use `withGuardrails`",
  "G3 groundedness reads what this run's tools returned, and is errored if they returned nothing":
    "it sees no tool run, so `groundedness` gets no tool results; use `withGuardrails`",
  "G12 what is blocked at tool_result reaches no consumer":
    "a model sees a result only after the consumer has; use `withGuardrails`",
  "G13 a stop says which message to drop":
    "a model's prompt is not the caller's list of messages; use `withGuardrails`",
  "G4 each rule fires once for each thing that it judges, in one run":
    "each model call is a run of its own; use `withGuardrails`",
  "G8 a warning at input is recorded, and the run goes on":
    "each step judges the input again, and warns again; use `withGuardrails`",
};

function adaptersOn(format: Format): Adapter[] {
  const options = (scene: Scene) => ({
    ...settingsOf(scene, format),
    ...callOf(scene),
    system: scene.system,
  });
  const agentOptions = (scene: Scene) => ({ ...settingsOf(scene, format), instructions: scene.system });
  const adapter = (name: string, streams: boolean, start, skips?): Adapter => ({
    name: `${name} on ${format}`,
    format,
    client: CLIENTS[format].name,
    entryPoint: skips ? "AI SDK `guardrailMiddleware`" : "AI SDK `withGuardrails`",
    features: [...(streams ? ["streaming"] : []), ...(skips ? [] : ["pauses"])],
    skips,
    judgeAt: (baseURL, guard) =>
      judgeWith(
        wrapLanguageModel({
          model: CLIENTS[format].modelAt(baseURL),
          middleware: guard ? guardrailMiddleware(guard) : [],
        }),
      ),
    run: (scene) => throughPauses(scene, start, streams ? readStream : readWhole),
  });
  return [
    adapter("streamText", true, (scene) => guarded(streamText, scene)(options(scene))),
    adapter("generateText", false, (scene) => guarded(generateText, scene)(options(scene))),
    adapter("ToolLoopAgent.stream", true, (scene) =>
      new (guarded(ToolLoopAgent, scene))(agentOptions(scene)).stream(callOf(scene)),
    ),
    adapter("ToolLoopAgent.generate", false, (scene) =>
      guarded(new ToolLoopAgent(agentOptions(scene)), scene).generate(callOf(scene)),
    ),
    adapter(
      "middleware in streamText",
      true,
      (scene) => streamText(withMiddleware(scene, format)),
      MIDDLEWARE_SKIPS,
    ),
    adapter(
      "middleware in generateText",
      false,
      (scene) => generateText(withMiddleware(scene, format)),
      MIDDLEWARE_SKIPS,
    ),
  ];
}

export const ADAPTERS = FORMATS.flatMap(adaptersOn);
