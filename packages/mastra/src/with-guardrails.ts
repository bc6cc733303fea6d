import type { Guard } from "@fourgates/core";
import { requireGuard } from "@fourgates/core/adapter";
import type { Agent, AgentConfig, AgentEditorConfig, ToolsInput } from "@mastra/core/agent";
import { SignalProvider } from "@mastra/core/signals";
import { guardAgent } from "./guard-agent.ts";

const ID = "fourgates";

/**
 * In Mastra 1.85 the options of one call replace a config's processors, hooks and model. Only a signal provider is
 * handed the agent itself, whose methods see those options.
 */
class AgentHook extends SignalProvider {
  readonly id = ID;
  hasGuarded = false;

  constructor(private readonly guard: Guard) {
    super();
  }

  /** It never counts as connected, so that Mastra also hands over each further agent and fork of this config. */
  override connect(agent: Agent): void {
    guardAgent(agent, this.guard);
    this.hasGuarded = true;
  }
}

/**
 * Gives a copy of an agent's config that enforces a guard at all four gates. A stop rejects `generate` with
 * `GuardrailBlockedError`. In a stream it is an `error` chunk, and every promise and text stream of the result
 * throws it. A method that can't be guarded, such as `network`, is refused with a TypeError.
 *
 * @example
 * const agent = new Agent(withGuardrails({ id: "desk", name: "Desk", instructions, model, tools }, guard));
 */
export function withGuardrails<
  const Id extends string = string,
  Tools extends ToolsInput = ToolsInput,
  Output = undefined,
  Context = unknown,
  Editor extends AgentEditorConfig | undefined = AgentEditorConfig | undefined,
>(
  config: AgentConfig<Id, Tools, Output, Context, Editor>,
  guard: Guard,
): AgentConfig<Id, Tools, Output, Context, Editor> {
  requireGuard(guard);
  if (!config?.model || "generate" in config)
    throw new TypeError(
      "withGuardrails takes an agent's config, as in new Agent(withGuardrails(config, guard)).",
    );
  const { signals = [], defaultOptions = {} } = config;
  if (signals.some(({ id }) => id === ID))
    throw new TypeError("This config has a guard already. Put all the rules into one guard.");
  const hook = new AgentHook(guard);
  return {
    ...config,
    signals: [...signals, hook],
    // Every run reads these first, so an agent that the hook never reached doesn't run unguarded.
    defaultOptions(context: unknown) {
      if (!hook.hasGuarded)
        throw new TypeError(
          "This agent has lost its guard. Pass `signals` to withGuardrails, and don't replace them afterwards.",
        );
      return typeof defaultOptions === "function" ? defaultOptions(context) : defaultOptions;
    },
  };
}
