import type { Gates } from "./gates.ts";
import type { CallOptions } from "./shapes.ts";

/** These options of a memory hand the conversation to a model or an embedder that the run's gates don't see. */
const SENDS_MESSAGES = ["generateTitle", "semanticRecall", "observationalMemory"];
/** These put text from earlier turns into the system prompt, where nothing says which tool it came from. */
const RECALLS_TEXT = ["workingMemory", "semanticRecall", "observationalMemory"];

/** Refuses what would go round the guarded model, if a rule depends on that model. */
export async function checkOtherModels(options: CallOptions, { agent, run }: Gates): Promise<void> {
  const { requestContext } = options;
  if (run.needs("watched text")) {
    const processors = options.inputProcessors ?? (await agent.listConfiguredInputProcessors(requestContext));
    if (processors.some(({ id }) => id === "mastra/response-cache"))
      throw new TypeError(
        "withGuardrails can't guard ResponseCache, because no output rule would read a cached reply. Remove that processor.",
      );
  }
  if (!run.needs("placeholders") && !run.needs("flow labels")) return;
  const memory = await agent.getMemory({ requestContext });
  const config = Object(memory?.getMergedThreadConfig(options.memory?.options));
  const isOn = (name: string) => config[name] && config[name].enabled !== false;
  if (RECALLS_TEXT.some(isOn)) run.noteUntrusted("the agent's memory");
  const sender = run.needs("placeholders") && SENDS_MESSAGES.find(isOn);
  if (sender)
    throw new TypeError(
      `withGuardrails can't pseudonymize with the memory option ${sender}, because it sends real values to a model of its own. Turn that option off.`,
    );
}
