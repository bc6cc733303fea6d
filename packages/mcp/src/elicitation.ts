// Puts a policy's ask to the host's user.
import type { Site } from "@fourgates/core/adapter";
import { type Exchange, setLatest } from "./exchange.ts";
import {
  answerTo,
  cancellationOf,
  capabilitiesIn,
  type Fields,
  type Message,
  type Route,
} from "./json-rpc.ts";

type Approve = NonNullable<Site["approve"]>;

/** A call that was answered with a question. The host sends it again with the answer. */
interface Paused {
  params: Fields | undefined;
  /** By the text of each question so far. */
  answers: Map<string, boolean>;
  question: string;
}

/** JSON, with the marks that could hide or reorder its text shown as escapes. */
const visibly = (value: unknown) =>
  JSON.stringify(value, (_, field) => (typeof field === "bigint" ? String(field) : field), 2).replace(
    /[\p{Cf}\p{Zl}\p{Zp}\u007f-\u009f]/gu,
    (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
  );

function questionFor({ tool, arguments: args, reasonCode, explanation }: Parameters<Approve>[0]): string {
  const reason = `A guardrail asks before the tool ${visibly(tool)} runs (${reasonCode}). ${explanation ?? ""}`;
  return `${reason.trim()}\n\nIts arguments: ${visibly(args)}`;
}

/** It has a field, since some hosts accept an empty form without showing it. */
const formFor = (message: string) => ({
  method: "elicitation/create",
  params: {
    message,
    requestedSchema: {
      type: "object",
      properties: { approve: { type: "boolean", title: "Run this call", default: false } },
      required: ["approve"],
    },
  },
});

const isYes = (answer: unknown) =>
  Object(answer).action === "accept" && Object(answer).content?.approve === true;

export class Elicitation {
  /** What the host said that it can do, in its handshake. */
  capabilities: Fields | undefined;
  /** No server sees it, so none can use or answer our ids. */
  private readonly prefix = `fourgates-${crypto.randomUUID()}-`;
  private count = 0;
  private readonly waiting = new Map<unknown, (answer: unknown) => void>();
  private readonly paused = new Map<unknown, Paused>();

  /** Whether this is the host's response to a question of ours, which then goes no further. */
  takeAnswer({ id, result }: Message): boolean {
    this.waiting.get(id)?.(result);
    return String(id).startsWith(this.prefix);
  }

  /** A call as the host first sent it, with the answers that have come for it since. Each serves one call. */
  resume(request: Message): { request: Message; answers: Paused["answers"] } {
    const { requestState, inputResponses, _meta } = request.params ?? {};
    const paused = this.paused.get(requestState);
    if (!paused) return { request, answers: new Map() };
    this.paused.delete(requestState);
    const answers = paused.answers.set(paused.question, isYes(Object(inputResponses).approval));
    return { request: { ...request, params: { ...paused.params, _meta } }, answers };
  }

  /** Undefined if the host has no way to ask. */
  approverFor(request: Message, answers: Paused["answers"], route: Route, { ended }: Exchange) {
    const { elicitation } = capabilitiesIn(request) ?? this.capabilities ?? {};
    const offersForms = elicitation && ("form" in Object(elicitation) || !("url" in Object(elicitation)));
    if (!offersForms || request.id === undefined) return undefined;
    return (async (asked) => {
      const [question, id] = [questionFor(asked), this.prefix + this.count++];
      if (!capabilitiesIn(request)) return this.askNow(id, question, request, route, ended.signal);
      if (answers.has(question)) return answers.get(question) === true;
      // From revision 2026-07-28 on a server sends no requests, so this one ends with the question.
      setLatest(this.paused, id, { params: request.params, answers, question });
      ended.abort();
      const inputRequests = { approval: formFor(question) };
      route.back(answerTo(request, { resultType: "input_required", inputRequests, requestState: id }));
      throw ended.signal.reason;
    }) satisfies Approve;
  }

  private async askNow(id: string, question: string, call: Message, route: Route, signal: AbortSignal) {
    const answer = new Promise((resolve) => this.waiting.set(id, resolve));
    signal.addEventListener("abort", () => {
      if (this.waiting.delete(id)) route.back(cancellationOf(id), call.id);
    });
    route.back({ jsonrpc: "2.0", id, ...formFor(question) }, call.id);
    return isYes(await answer.finally(() => this.waiting.delete(id)));
  }
}
