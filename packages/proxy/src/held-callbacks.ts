import type { AgentRun } from "./agent-run.ts";
import type { Profile } from "./profile.ts";
import { joinByPlace } from "./read-chunks.ts";
import { isPlain } from "./values.ts";

/** The options that only watch a run. Others, whose answer the agent waits for, can't be put off. */
const WATCHERS = /^on(?:Chunk|Token|Text|Delta|Event|Message|Step|StepFinish|StepEnd|Finish|End|Complete)$/;

/** Puts off the caller's callbacks until the output has passed, since they would show or save it. */
export class HeldCallbacks {
  private readonly calls: { callback: (...parameters: unknown[]) => unknown; parameters: unknown[] }[] = [];
  private isOpen = false;

  constructor(
    private readonly agent: AgentRun,
    private readonly profile: Profile,
  ) {}

  holdIn(parameters: readonly unknown[]): readonly unknown[] {
    const { run } = this.agent;
    if (run.ledger.guard.settings.stream === "after" || run.withholdingAt("output", "tool_call").length === 0)
      return parameters;
    return parameters.map((given) => {
      if (typeof given === "function") return this.hold(given as never);
      const watchers = Object.entries(isPlain(given) ? given : {}).filter(
        ([key, value]) => WATCHERS.test(key) && typeof value === "function",
      );
      if (watchers.length === 0) return given;
      return {
        ...Object(given),
        ...Object.fromEntries(watchers.map(([key, value]) => [key, this.hold(value as never)])),
      };
    });
  }

  readonly release = async (): Promise<void> => {
    const calls = this.calls.splice(0);
    const { streamed, callsIn } = this.profile;
    const given = calls.map(({ parameters }) => parameters);
    // A framework that we know has shown all its text in the outcome.
    await this.agent.judge({ shows: streamed ? callsIn?.(given.flat()) : joinByPlace(given) });
    this.isOpen = true;
    for (const { callback, parameters } of calls) await callback(...parameters);
  };

  private hold(callback: (...parameters: unknown[]) => unknown) {
    return (...parameters: unknown[]) => {
      this.calls.push({ callback, parameters });
      // One that comes after the end is judged on its own. A stop is the run's, and shows at its other exits.
      if (this.isOpen) this.release().catch(() => {});
    };
  }
}
