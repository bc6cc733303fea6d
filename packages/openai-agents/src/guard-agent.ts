import type { Guard } from "@fourgates/core";
import { Agent, type Handoff, type RunContext, type Tool, UserError } from "@openai/agents";
import { guardModel } from "./guard-model.ts";
import { guardTool } from "./guard-tool.ts";
import { currentCall, currentScope } from "./runner-call.ts";
import { entryAgents, guardLists, guardsOf } from "./scope.ts";
import { type AnyAgent, type HandoffTarget, LOADED_TWICE } from "./shapes.ts";

/** The SDK tells agents apart by identity, so each has one view for each guard. That also ends a cycle of handoffs. */
const views = new WeakMap<Guard, WeakMap<AnyAgent, AnyAgent>>();

/** A view of the agent that inherits all its fields, so that a tool or a handoff added later is guarded too. */
export function guardAgent(agent: AnyAgent, guard: Guard): AnyAgent {
  if (guardsOf(agent).includes(guard)) return agent;
  if (!(agent instanceof Agent))
    throw new UserError(`Fourgates can't guard a handoff, because ${LOADED_TWICE}`);
  if ("capabilities" in agent && "defaultManifest" in agent) {
    throw new UserError(
      `Fourgates can't guard "${agent.name}", because a SandboxAgent gets its tools from its sandbox. ` +
        "Use an Agent with shellTool and applyPatchTool.",
    );
  }
  const known = views.get(guard) ?? new WeakMap<AnyAgent, AnyAgent>();
  views.set(guard, known);
  const view = known.get(agent) ?? viewOf(agent, guard);
  known.set(agent, view);
  return view;
}

function guardHandoff(handoff: Handoff, guard: Guard): Handoff {
  return handoff.clone({
    agent: guardAgent(handoff.agent, guard),
    agentName: handoff.agentName,
    async onInvokeHandoff(...args) {
      const call = currentCall();
      // The SDK hands off after the reply's tools, one of which may have stopped the run.
      const target = guardAgent(call.stop ? handoff.agent : await handoff.onInvokeHandoff(...args), guard);
      call.agents.add(target);
      return target;
    },
  });
}

/** A `RunState` finds its agents in this list. What is pushed onto it goes to the list behind it. */
function guardTargets(targets: HandoffTarget[], guard: Guard): HandoffTarget[] {
  return new Proxy([] as HandoffTarget[], {
    has: (_, key) => key in targets,
    set: (_, key, value) => Reflect.set(targets, key, value),
    get(_, key) {
      const found = Reflect.get(targets, key);
      if (typeof found !== "object") return found;
      return "onInvokeHandoff" in found ? guardHandoff(found, guard) : guardAgent(found, guard);
    },
  });
}

function viewOf(agent: AnyAgent, guard: Guard): AnyAgent {
  const assigned: Partial<AnyAgent> = {};
  const field = <Key extends keyof AnyAgent>(key: Key, guarded: (own: AnyAgent[Key]) => unknown) => ({
    get: () => guarded(assigned[key] ?? agent[key]),
    set(value: AnyAgent[Key]) {
      assigned[key] = value;
    },
  });
  const view: AnyAgent = Object.create(agent, {
    handoffs: field("handoffs", (targets) => guardTargets(targets, guard)),
    // A name stays a name, since the SDK chooses default settings by it. The run's provider guards what it resolves to.
    model: field("model", (model) => (typeof model === "object" ? guardModel(model) : model)),
    toolUseBehavior: field("toolUseBehavior", (own) => {
      const call = currentScope()?.call;
      return call ? call.gatesOf(guard).toolUseBehavior(own) : own;
    }),
  });
  const methods = {
    // The SDK asks for this before each request, so a run that we can't see ends here, even inside one that we can.
    getSystemPrompt(this: AnyAgent, context: RunContext) {
      currentCall((call) => call.context === context && call.agents.has(this));
      return agent.getSystemPrompt.call(this, context);
    },
    async getAllTools(this: AnyAgent, ...args: Parameters<AnyAgent["getAllTools"]>): Promise<Tool[]> {
      const tools = (await agent.getAllTools.apply(this, args)).map((tool) => guardTool(tool, guard));
      const call = currentScope()?.call;
      if (call) call.tools.offered = tools;
      return tools;
    },
    async getEnabledHandoffs(this: AnyAgent, context: RunContext) {
      return (await agent.getEnabledHandoffs.call(this, context)).map((each) => guardHandoff(each, guard));
    },
    clone(config: object) {
      const copy = guardAgent(agent.clone({ ...view, ...assigned, ...config }), guard);
      if (entryAgents.has(view)) entryAgents.add(copy);
      return copy;
    },
    asTool(this: AnyAgent, options: never) {
      const tool = agent.asTool.call(this, options);
      guardLists.set(tool.invoke, guardsOf(this));
      return tool;
    },
  };
  for (const [key, value] of Object.entries(methods))
    Object.defineProperty(view, key, { value, writable: true, configurable: true });
  guardLists.set(view, [...guardsOf(agent), guard]);
  return view;
}
