import { GuardrailBlockedError } from "@fourgates/core";
import { orThrow } from "@fourgates/core/adapter";
import {
  assistant,
  type Model,
  type ModelRequest,
  type ModelResponse,
  type StreamEvent,
  Usage,
} from "@openai/agents";
import type { Gates } from "./gates.ts";
import { ReplyReader } from "./read-reply.ts";
import { StreamReader } from "./read-stream.ts";
import { currentCall } from "./runner-call.ts";
import { guardsOf } from "./scope.ts";

type Replier = Pick<Model, "getResponse" | "getStreamedResponse">;

/** The SDK has no finish reason of its own, so this one goes where a provider's would. */
const FILTERED = { finish_reason: "content_filter" };

/** What a stopped run says, if the app has a reply. Otherwise this throws. */
function replyTo(error: unknown, gates: Gates): string {
  const thrown = gates.run.stopOr(error);
  const text = gates.replyText;
  if (text === undefined) throw thrown;
  gates.hasReplied = true;
  return text;
}

async function respond(model: Replier, gates: Gates, given: ModelRequest): Promise<ModelResponse> {
  const site = gates.here(given.signal);
  let response: ModelResponse | undefined;
  try {
    const { request, restoring } = await gates.admitRequest(given, site);
    const reader = new ReplyReader(gates, site, request, restoring);
    response = await model.getResponse(request).catch(async (error) => {
      const ending = reader.failure(gates.run.stopOr(error));
      if (ending.events?.length) await orThrow(reader.gate.end(ending));
      throw error;
    });
    await orThrow(reader.gate.end(reader.ending(response)));
    return reader.passed(response);
  } catch (error) {
    const output = [assistant(replyTo(error, gates))];
    return { output, usage: response?.usage ?? new Usage(), providerData: FILTERED };
  }
}

async function* stream(model: Replier, gates: Gates, given: ModelRequest): AsyncGenerator<StreamEvent> {
  const site = gates.here(given.signal);
  let reader: StreamReader | undefined;
  try {
    const { request, restoring } = await gates.admitRequest(given, site);
    reader = new StreamReader(new ReplyReader(gates, site, request, restoring));
    yield* reader.read(model.getStreamedResponse(request));
  } catch (error) {
    // The SDK ends a cancelled stream quietly, but a gate that the abort cut short throws its reason.
    if (given.signal?.aborted && error === given.signal.reason && !gates.run.stop) return;
    const delta = replyTo(error, gates);
    if (!reader?.hasStarted) yield { type: "response_started" };
    yield { type: "output_text_delta", delta };
    const output = [assistant((reader?.released ?? "") + delta)];
    const usage = reader?.usage ?? new Usage();
    yield { type: "response_done", response: { id: "", output, usage, providerData: FILTERED } };
  }
}

/** The model behind each guard of the agent whose turn it is. */
function behindGuards(model: Model): Replier {
  const call = currentCall();
  return guardsOf(call.agent).reduce<Replier>(
    (inner, guard) => ({
      getResponse: (request) => respond(inner, call.gatesOf(guard), request),
      getStreamedResponse: (request) => stream(inner, call.gatesOf(guard), request),
    }),
    model,
  );
}

/** A model that finds its guards when it is called, so one wrapper serves every run and every guard. */
class GuardedModel implements Model {
  readonly #model: Model;

  constructor(model: Model) {
    this.#model = model;
  }

  get supportsPromptModelSelection() {
    return this.#model.supportsPromptModelSelection;
  }

  async getResponse(request: ModelRequest) {
    return behindGuards(this.#model).getResponse(request);
  }

  getStreamedResponse(request: ModelRequest) {
    return behindGuards(this.#model).getStreamedResponse(request);
  }

  getRetryAdvice(failure: Parameters<NonNullable<Model["getRetryAdvice"]>>[0]) {
    // No retry policy is asked about an abort.
    if (failure.error instanceof GuardrailBlockedError) return { normalized: { isAbort: true } };
    return this.#model.getRetryAdvice?.(failure);
  }
}

export const guardModel = (model: Model): Model =>
  model instanceof GuardedModel ? model : new GuardedModel(model);
