// What a server sends. All of it is judged as a tool's result, at once, and handed on in the order in which it came.
import { NOTICES } from "@fourgates/core/adapter";
import { Exchange, reasonOf } from "./exchange.ts";
import type { Link } from "./from-host.ts";
import {
  cancellationOf,
  capabilitiesIn,
  type Fields,
  type Message,
  type Route,
  refusalOf,
  textAnswerTo,
  wantsToolResult,
} from "./json-rpc.ts";
import type { OpenRequest } from "./open-requests.ts";

/** What to hand to the host, worked out when its turn has come. */
type Outcome = () => Message | undefined;

const OF_A_TASK = /^(?:notifications\/)?tasks\b/;

/** A tool that has run must not be called again for want of an answer. */
const refusalIn = (exchange: Exchange, { request }: OpenRequest) =>
  refusalOf(request, reasonOf(exchange) + (exchange.origin.id === undefined ? "" : `\n${NOTICES.result}`));

export class FromServer {
  /** Settles when all that has come so far has been handed on. Undefined once it has. */
  private backlog: Promise<void> | undefined;

  constructor(private readonly link: Link) {}

  async take(message: Message, route: Route): Promise<void> {
    const judging =
      message.method === undefined ? this.judgeResponse(message) : this.judgeUnasked(message, route);
    const turn = Promise.all([judging, this.backlog]).then(([outcome]) => {
      const passed = outcome();
      // In a list, so that the next message doesn't wait until this one has been written.
      return [passed && route.forward(passed)];
    });
    const backlog = Promise.allSettled([turn, this.backlog]).then(() => {
      if (this.backlog === backlog) this.backlog = undefined;
    });
    this.backlog = backlog;
    await (await turn)[0];
  }

  whenCaughtUp(next: () => void): void {
    if (this.backlog !== undefined) void this.backlog.then(next);
    else next();
  }

  /** The envelope is written afresh, since some parsers would take a field such as "Result" for the one we judged. */
  private async judgeResponse({ id, result, error }: Message): Promise<Outcome> {
    const { open, guard } = this.link;
    if (id == null) {
      const exchange = new Exchange(guard, { tool: "error" });
      const passed = await exchange.judge(error).catch(() => undefined);
      return () => (passed ? { jsonrpc: "2.0", id, error: passed } : undefined);
    }
    // Nobody waits for the answer to a request that was cancelled, refused or never made.
    const opened = open.answeredBy(id);
    if (!opened) return () => undefined;
    open.noteTask(opened, result);
    const answer = await this.answerOf(opened, { jsonrpc: "2.0", id, result, error }).catch(() =>
      refusalIn(opened.exchange, opened),
    );
    return () => (open.remove(opened) ? answer : undefined);
  }

  private async answerOf({ request, exchange }: OpenRequest, { result, error, ...envelope }: Message) {
    const [method, mayBecomeText] = [String(request.method), wantsToolResult(request)];
    if (error != null) {
      const passed = await exchange.judge(error, { isError: true, mayBecomeText });
      return passed !== error && typeof passed === "string"
        ? refusalOf(request, passed)
        : { ...envelope, error: passed };
    }
    const { structuredContent, resultType } = Object(result);
    const reading = {
      method: resultType === "input_required" && capabilitiesIn(request) ? resultType : method,
      isOfTask: !mayBecomeText
        ? OF_A_TASK.test(method) || request.params?.task !== undefined
        : resultType === "task",
      mayBecomeText,
    };
    const passed = await exchange.run.inOwnScope(() =>
      this.link.listings.judge(method, result, (rest) => exchange.judge(rest, reading)),
    );
    // A client refuses a result without the data that its tool's schema promises, unless it is an error.
    if (passed !== result && typeof passed === "string")
      return textAnswerTo(
        request,
        passed,
        structuredContent !== undefined || Object(result).isError === true,
      );
    return { ...envelope, result: passed };
  }

  /** A notification, or a request for the host. */
  private async judgeUnasked({ id, method = "", params }: Message, route: Route): Promise<Outcome> {
    const { open, guard } = this.link;
    const isProgress = method === "notifications/progress";
    const opened = isProgress ? open.withProgress(params?.progressToken) : undefined;
    // Its call may have ended, or may end before this has its turn.
    const isLate = () => isProgress && !open.withProgress(params?.progressToken);
    if (isLate()) return () => undefined;
    const isOfTask = OF_A_TASK.test(method);
    const exchange =
      (isOfTask ? open.ofTask(params?.taskId) : opened?.exchange)?.another() ??
      new Exchange(guard, { tool: isOfTask ? undefined : method });
    const message: Message = { jsonrpc: "2.0", ...(id !== undefined && { id }), method };
    try {
      const passed = await exchange.judge(params, { method, isOfTask });
      return () =>
        isLate() ? undefined : { ...message, ...(passed !== undefined && { params: passed as Fields }) };
    } catch {
      const data = reasonOf(exchange);
      if (id !== undefined) route.back(refusalOf(message, data));
      else if (method === "notifications/message")
        return () => ({ ...message, params: { level: "error", logger: "fourgates", data } });
      return () => opened && this.endEarly(opened, exchange, route);
    }
  }

  /** A stop at a call's progress is the call's answer. */
  private endEarly(opened: OpenRequest, stopped: Exchange, route: Route): undefined {
    if (!this.link.open.remove(opened)) return;
    opened.route.back(refusalIn(stopped, opened));
    route.back(cancellationOf(opened.request.id));
  }
}
