// Carries a run's guard into the sub-agents and workflows that it may call.
import { orThrow, readToolOutput } from "@fourgates/core/adapter";
import type { Agent } from "@mastra/core/agent";
import { current, type Gates } from "./gates.ts";
import { replaceMethod } from "./internals.ts";

/** Gives false if the guard can't reach the agent's tools. */
type Lend = (agent: Agent | undefined) => boolean;

interface StepTool {
  id: string;
  execute?(input: unknown, context?: { workflow?: object }): unknown;
}

/** A workflow, an entry of its graph, or a step. */
interface Node {
  type?: string;
  component?: string;
  engineType?: string;
  stepGraph?: Node[];
  steps?: Node[];
  step?: Node;
  agent?: Agent;
  agentId?: string;
  tool?: StepTool;
  toolId?: string;
}

const hookedSteps = new WeakSet<StepTool>();

/** A tool that is a workflow's step runs behind the gates of the run that called the workflow, if one did. */
function guardStep(tool: StepTool): void {
  const execute = tool.execute?.bind(tool);
  if (!execute || hookedSteps.has(tool)) return;
  hookedSteps.add(tool);
  tool.execute = (input, context) => {
    const { delegation } = current.getStore() ?? {};
    if (!delegation || !context?.workflow) return execute(input, context);
    const { caller } = delegation;
    const call = { id: crypto.randomUUID(), tool: tool.id, arguments: input };
    const host = {
      start: () => current.run({ delegation }, execute, input, context),
      isStream: () => false,
      read: (output: unknown) => (output === undefined ? [] : [readToolOutput(output)]),
      deny: (notice: string) => Promise.reject(new Error(notice)),
    };
    return caller.enter(async () => orThrow(caller.run.tool(call, host, caller.here())));
  };
}

/** Gives false if the workflow has an agent or a tool that would run past the gates. */
function reachWorkflow(workflow: Node, caller: Agent, lend: Lend): boolean {
  const mastra = caller.getMastraInstance();
  const registered = Object.values(mastra?.listAgents() ?? {});
  // A step's code may call any of these.
  for (const agent of registered) lend(agent);
  function reach(node: Node): boolean {
    if (node.type === "agent") return lend(node.agent ?? registered.find(({ id }) => id === node.agentId));
    if (node.type === "tool") {
      const tool = node.tool ?? (mastra?.listTools()?.[String(node.toolId)] as StepTool | undefined);
      if (tool) guardStep(tool);
      return tool !== undefined;
    }
    // Other engines run steps outside their caller's async context, and a cloned step doesn't say what it runs.
    const { engineType = "default", component, stepGraph, steps, step } = node;
    if (engineType !== "default" || component === "AGENT" || component === "TOOL") return false;
    return (stepGraph ?? steps ?? (step ? [step] : [])).map(reach).every(Boolean);
  }
  return reach(workflow);
}

/** A config's function may make new sub-agents and workflows each time, so they are met as the run lists them. */
export function watchDelegates(agent: Agent, ownGates: () => Gates | undefined, lend: Lend): void {
  function watch<Delegate>(method: string, kind: string, reach: (delegate: Delegate) => boolean): void {
    replaceMethod(agent, method, (original, options: unknown) => {
      const gates = ownGates();
      const listed: unknown = original(options);
      if (!gates) return listed;
      function note(delegates: unknown): unknown {
        for (const [key, delegate] of Object.entries<Delegate>(Object(delegates)))
          gates?.delegates.set(`${kind}-${key}`, reach(delegate) ? "guarded" : "unguarded");
        return delegates;
      }
      return listed instanceof Promise ? listed.then(note) : note(listed);
    });
  }
  watch("listAgents", "agent", lend);
  watch("listWorkflows", "workflow", (workflow: Node) => reachWorkflow(workflow, agent, lend));
}
