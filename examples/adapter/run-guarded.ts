import type { Guard } from "@fourgates/core";
import { orThrow, Run, type Usage } from "@fourgates/core/adapter";
import { type Agent, type ChatMessage, type Part, runAgent, type Task, textOf } from "./agent.ts";
import { readCall, readMessages, readPart, readUsage } from "./read.ts";

// Without `canRewrite` and `canReply`, a rule that asks for either stops the run.
const site = {};

function behindGates(agent: Agent, run: Run): Agent {
  return {
    ...agent,
    async *ask(messages, signal) {
      await orThrow(run.request({ messages: readMessages(messages) }, site));
      const usage: Usage[] = [];
      yield* run.reply<Part>(site).read(agent.ask(messages, run.signalWith(signal)), {
        eventsOf(part) {
          usage.push(...readUsage(part));
          return readPart(part);
        },
        ending: () => ({ usage }),
      });
    },
    async callTool(call) {
      const host = {
        start: () => agent.callTool(call),
        isStream: () => false,
        read: (value: unknown) => [{ value, spellings: [textOf(value)] }],
        deny: (notice: string) => notice,
      };
      return orThrow(run.tool(readCall(call), host, site));
    },
  };
}

/** `runAgent` behind the four gates. A stop rejects with a `GuardrailBlockedError`. */
export async function runGuarded(agent: Agent, task: Task, guard: Guard): Promise<ChatMessage[]> {
  const run = new Run(guard, task.signal);
  const tools = agent.tools.map(({ name, parameters }) => ({ name, schema: () => parameters }));
  run.noteTools(tools, true);
  try {
    const messages = readMessages(task.messages).map((message, index) => ({ ...message, index }));
    await orThrow(run.input({ messages, isWhole: true }, site));
    const added = await runAgent(behindGates(agent, run), task);
    // The loop turns a tool's error into a message, so it would swallow a stop at its last step.
    run.throwIfStopped();
    return run.link(added);
  } catch (error) {
    throw run.link(run.stopOr(error));
  }
}
