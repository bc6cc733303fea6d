import { type Exchange, setLatest } from "./exchange.ts";
import type { Message, Route } from "./json-rpc.ts";

export interface OpenRequest {
  request: Message;
  route: Route;
  exchange: Exchange;
  /** The server has been sent it. */
  isSent?: boolean;
}

const tokenOf = ({ request }: OpenRequest) => Object(request.params?._meta).progressToken;

/** The host's requests that wait for their answers, and the calls that have become tasks. */
export class OpenRequests {
  private readonly byId = new Map<unknown, OpenRequest>();
  private readonly byTask = new Map<unknown, OpenRequest>();

  add(request: Message, route: Route, exchange: Exchange): OpenRequest {
    const opened = { request, route, exchange };
    if (request.id !== undefined) this.byId.set(request.id, opened);
    route.signal?.addEventListener("abort", () => this.cancel(request.id));
    return opened;
  }

  /** Gives whether the host was still waiting for it. */
  remove(opened: OpenRequest): boolean {
    return this.byId.get(opened.request.id) === opened && this.byId.delete(opened.request.id);
  }

  has(id: unknown): boolean {
    return this.byId.has(id);
  }

  /** A call that is still being judged, or waits for an approval, is then never sent. */
  cancel(id: unknown): void {
    const opened = this.byId.get(id);
    this.byId.delete(id);
    if (!opened?.isSent) opened?.exchange.ended.abort();
  }

  cancelAll(): void {
    for (const id of this.byId.keys()) this.cancel(id);
  }

  /** The official SDKs take "1" for 1. */
  answeredBy(id: unknown): OpenRequest | undefined {
    const opened = this.byId.get(id) ?? this.byId.get(Number(id));
    return opened?.isSent ? opened : undefined;
  }

  withProgress(token: unknown): OpenRequest | undefined {
    const all = [...this.byId.values(), ...this.byTask.values()];
    return all.find((opened) => opened.isSent && String(tokenOf(opened)) === String(token));
  }

  noteTask(opened: OpenRequest, result: unknown): void {
    const { taskId = Object(result).task?.taskId } = Object(result);
    if (taskId !== undefined && opened.request.method === "tools/call")
      setLatest(this.byTask, taskId, opened);
  }

  ofTask(taskId: unknown): Exchange | undefined {
    return this.byTask.get(taskId)?.exchange;
  }
}
