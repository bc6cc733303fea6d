// What a host sends. Only a tool's call is judged; all else goes on at once, as it came.
import type { Guard } from "@fourgates/core";
import { type Connection, orThrow, type ToolCall } from "@fourgates/core/adapter";
import { Elicitation } from "./elicitation.ts";
import { Exchange, reasonOf } from "./exchange.ts";
import { type Fields, type Message, type Route, refusalOf } from "./json-rpc.ts";
import type { Listings } from "./listings.ts";
import type { OpenRequest, OpenRequests } from "./open-requests.ts";

/** A host makes these for itself, often as it connects, so their results don't count as read by its model. */
const HOUSEKEEPING =
  /^(?:initialize|ping|server\/discover|resources\/(?:un)?subscribe|(?:logging|completion|subscriptions)\/.*|.*\/list)$/;

/** What both directions of one connection share. */
export interface Link {
  guard: Guard;
  connection: Connection;
  listings: Listings;
  open: OpenRequests;
}

export class FromHost {
  private readonly elicitation = new Elicitation();
  private hasHandshake = false;

  constructor(private readonly link: Link) {}

  async take(message: Message, route: Route): Promise<void> {
    const { method, params, id } = message;
    if (method === undefined && this.elicitation.takeAnswer(message)) return;
    // An answer is judged by the request that has its id.
    if (method !== undefined && this.link.open.has(id))
      return route.back(refusalOf({ jsonrpc: "2.0", id }, "A request with this id is still open."));
    if (method === "tools/call") return this.takeCall(message, route);
    if (method === "notifications/cancelled") this.link.open.cancel(params?.requestId);
    if (method === "initialize") {
      this.hasHandshake = true;
      this.elicitation.capabilities = params?.capabilities as Fields;
    }
    if (method === undefined || id === undefined) return route.forward(message);
    const { guard, connection, open } = this.link;
    // A task's result is its tool's. If that isn't known, every rule covers it.
    const isOfTask = method.startsWith("tasks/");
    const readOn = HOUSEKEEPING.test(method) ? undefined : connection;
    const exchange =
      (isOfTask ? open.ofTask(params?.taskId)?.another(readOn) : undefined) ??
      new Exchange(guard, { tool: isOfTask ? undefined : method }, readOn);
    return this.send(open.add(message, route, exchange), message);
  }

  private async takeCall(given: Message, route: Route): Promise<void> {
    const { guard, connection, listings, open } = this.link;
    const { request, answers } = this.elicitation.resume(given);
    const origin = { tool: String(request.params?.name), id: request.id?.toString() };
    const exchange = new Exchange(guard, origin, connection);
    const opened = open.add(request, route, exchange);
    // A server without sessions makes a transport for each request, which can remember nothing.
    const isLasting = this.hasHandshake || !route.isOverHttp;
    const approve = isLasting ? this.elicitation.approverFor(request, answers, route, exchange) : undefined;
    let toSend = request;
    const call: ToolCall = {
      ...origin,
      arguments: request.params?.arguments ?? {},
      async rewrite(args) {
        // The headers are written already, and would still show what was replaced.
        if (route.mirrored?.some((value) => !JSON.stringify(args).includes(value))) return undefined;
        toSend = { ...request, params: { ...request.params, arguments: args } };
        return { ...call, arguments: args };
      },
    };
    const whyWithheld = () => listings.whyWithheld(call.tool);
    const judge = async () => {
      connection.readUserTexts();
      await exchange.begin(isLasting);
      const site = { ...exchange.site, approve };
      // A tool may change while someone is being asked about its call.
      return (await whyWithheld()) ?? (await orThrow(exchange.run.beforeTool(call, site))) ?? whyWithheld();
    };
    const refusal = await judge().catch(() => reasonOf(exchange));
    if (refusal === undefined && !exchange.ended.signal.aborted) return this.send(opened, toSend);
    if (open.remove(opened) && !exchange.ended.signal.aborted)
      route.back(refusalOf(request, String(refusal)));
  }

  /** An HTTP client throws the body of a failed response. */
  private async send(opened: OpenRequest, message: Message): Promise<void> {
    const { exchange, route } = opened;
    opened.isSent = true;
    try {
      await route.forward(message);
    } catch (error) {
      if (!this.link.open.remove(opened)) return;
      const call = { id: exchange.origin.id, tool: exchange.origin.tool ?? "", arguments: {} };
      const judged = await exchange.run.afterTool({ call, error }, exchange.site);
      if (judged.kind !== "stop") throw judged.value;
      route.back(refusalOf(message, judged.error.message));
    }
  }
}
