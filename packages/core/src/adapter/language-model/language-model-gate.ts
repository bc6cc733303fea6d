import type { ToolCall } from "../../run/messages.ts";
import type { Run } from "../../run/run.ts";
import { guardModel } from "./guard-model.ts";
import type { LanguageModelHost } from "./host.ts";
import { parseCall } from "./parse-call.ts";
import type { Model, Part } from "./shapes.ts";

/**
 * Puts models of the AI SDK's specification behind the gates of one run, and knows how that run ends once it has
 * stopped: with the app's reply, or else in the stop.
 *
 * @example
 * const gate = new LanguageModelGate(new Run(guard));
 * const result = await framework.generate({ model: gate.guard(model, host) });
 * gate.throwIfFailed();
 */
export class LanguageModelGate {
  /** Whether a stopped run may end in the app's reply. Clear it if that text would be parsed. A request for JSON clears it. */
  canReply = true;
  /** Whether a guarded model has given the app's reply. Clear it if the framework then refuses that reply. */
  hasReplied = false;

  /** `run` is the run whose rules judge every model of this gate. */
  constructor(readonly run: Run) {}

  /**
   * The model with each request and reply judged. After a stop it sends nothing, and gives the app's reply if there
   * is one. Otherwise `doGenerate` throws the stop, and a stream ends as `host.stopsStreamWith` says.
   */
  guard(model: Model, host: LanguageModelHost): Model {
    return guardModel(model, this, host);
  }

  /** Reads a `tool-call` part that came from no guarded model, such as a repaired one, for `run.call`. */
  parseCall(part: Part, host: LanguageModelHost): Promise<ToolCall> {
    return parseCall(this.run, host, part);
  }

  /** The run has stopped, and the framework must take one more step, in which a guarded model gives the reply. */
  get awaitsReply(): boolean {
    return this.canReply && !this.hasReplied && this.run.replyText !== undefined;
  }

  /** What the caller must get in place of a result: the run's stop, unless the reply has been given. */
  get error(): Error | undefined {
    return this.hasReplied ? undefined : this.run.stop;
  }

  /** Throws `error`, if there is one. Call it before a result is handed over, since a framework may swallow a stop. */
  throwIfFailed(): void {
    if (this.error) throw this.error;
  }
}
