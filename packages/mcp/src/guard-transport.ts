import type { Guard } from "@fourgates/core";
import { Connection, type ConnectionOptions, Run, snapshot } from "@fourgates/core/adapter";
import { Exchange } from "./exchange.ts";
import { FromHost } from "./from-host.ts";
import { FromServer } from "./from-server.ts";
import type { Message, Route } from "./json-rpc.ts";
import { Listings } from "./listings.ts";
import { OpenRequests } from "./open-requests.ts";
import { Sides } from "./sides.ts";

/** What we use of a transport. Versions 1 and 2 of the official SDK agree on it. */
interface Transport {
  send(
    message: Message,
    options?: { relatedRequestId?: unknown; requestSignal?: AbortSignal; headers?: Record<string, string> },
  ): Promise<void>;
  onmessage?(message: Message, extra?: { requestInfo?: unknown; request?: unknown }): void;
  onerror?(error: unknown): void;
  onclose?(): void;
}

/** Takes over a transport's callbacks, and gives the ones that its user is to have in their place. */
function intercept(inner: Transport, guard: Guard, connection: Connection): Transport {
  const link = { guard, connection, listings: new Listings(guard, connection), open: new OpenRequests() };
  const [fromHost, fromServer, sides] = [
    new FromHost(link),
    new FromServer(link),
    new Sides(() => link.open.cancelAll()),
  ];
  const report = (error: unknown) => outer.onerror?.(error);
  // Revision 2025-03-26 allows a list of messages.
  const take = async (batch: Message, route: Route, isOurs: boolean) => {
    const taken = [batch]
      .flat()
      .map((message) => (sides.isFromHost(message, isOurs) ? fromHost : fromServer).take(message, route));
    await Promise.all(taken);
  };
  const { onmessage, onerror, onclose } = inner;
  const outer: Transport = {
    ...{ onmessage, onerror, onclose },
    async send(message, options) {
      const route: Route = {
        forward: (passed) => inner.send(passed, options),
        back: (answer) => queueMicrotask(() => outer.onmessage?.(answer)),
        signal: options?.requestSignal,
        mirrored: Object.entries(options?.headers ?? {}).flatMap(([name, value]) =>
          /^mcp-param-/i.test(name) ? value : [],
        ),
      };
      // The sender may change its objects while they are being judged.
      return take(snapshot(message) as Message, route, true);
    },
  };
  inner.onmessage = (message, extra) => {
    const route: Route = {
      forward: async (passed) => outer.onmessage?.(passed, extra),
      back: (answer, about) => void inner.send(answer, { relatedRequestId: about }).catch(report),
      isOverHttp: Boolean(extra?.requestInfo ?? extra?.request),
    };
    take(message, route, false).catch(report);
  };
  inner.onerror = (error) => {
    if (sides.weAreHost === false) return report(error);
    // A client's errors quote what the server sent.
    const { run, site } = new Exchange(guard, { tool: "error" });
    run
      .afterTool({ call: { id: undefined, tool: "error", arguments: {} }, error }, site)
      .then((judged) => report(judged.kind === "stop" ? judged.error : judged.value))
      .catch(() => {});
  };
  inner.onclose = () => {
    // A server may answer and exit at once.
    if (sides.weAreHost) fromServer.whenCaughtUp(close);
    else close();
  };
  function close(): void {
    link.open.cancelAll();
    outer.onclose?.();
  }
  return outer;
}

/**
 * Guards all that passes through an MCP client's or server's transport. A call meets the `tool_call` rules, and all that
 * the server sends meets the `tool_result` rules. A stop is a tool error that names its rule, and the connection goes on.
 * Connect to the transport that this gives: the one that it was given guards nothing.
 *
 * @example
 * await client.connect(guardTransport(transport, guard));
 */
export function guardTransport<T extends { send(message: never): Promise<void> }>(
  transport: T,
  guard: Guard,
  options?: ConnectionOptions,
): T {
  if (typeof transport?.send !== "function")
    throw new TypeError(
      "guardTransport takes the transport that you would give to connect, and then a guard",
    );
  if (new Run(guard).needs("placeholders"))
    throw new TypeError(
      "An MCP connection never sees a model's request, so it can't pseudonymize. Guard the agent with that rule, or mask here.",
    );
  const outer = intercept(transport as Transport, guard, new Connection(options));
  const holderOf = (key: PropertyKey) => (Object.hasOwn(outer, key) ? outer : transport);
  return new Proxy(transport, {
    get(_, key) {
      const value = Reflect.get(holderOf(key), key);
      if (typeof value !== "function" || holderOf(key) === outer) return value;
      // Version 2 of the SDK asks a second copy of a stdio transport for the server's instructions.
      if (key !== "constructor") return value.bind(transport);
      return new Proxy(value as new (...given: unknown[]) => T, {
        construct: (Class, given) => guardTransport(new Class(...given), guard, options),
      });
    },
    set: (_, key, value) => Reflect.set(holderOf(key), key, value),
  });
}
