import { fingerprintOf, orThrow } from "@fourgates/core/adapter";
import type { Gates } from "./gates.ts";
import type { CallOptions, ToolOptions } from "./shapes.ts";

type Hooks = CallOptions["hooks"];

/** `beforeToolCall` runs after a call has passed, and may change its arguments in place. Then they are judged again. */
export function guardHooks(hooks: Hooks, gates: Gates): Hooks {
  const own = hooks?.beforeToolCall ?? gates.agent.getConfiguredToolHooks()?.beforeToolCall;
  if (!own || !gates.run.needs("parsed calls")) return hooks;
  return {
    ...hooks,
    async beforeToolCall(event) {
      const { toolName: tool, input, context } = event;
      const before = fingerprintOf(input);
      const result = await own(event);
      if (result?.proceed === false || (before && before === fingerprintOf(input))) return result;
      const call = {
        id: (context as ToolOptions).toolCallId,
        tool,
        arguments: gates.parse(tool, input).value,
      };
      const denial = await gates.enter(() => orThrow(gates.run.beforeTool(call, gates.here())));
      if (denial) throw new Error(denial);
      return result;
    },
  };
}
