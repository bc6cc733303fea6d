import type { Message } from "./json-rpc.ts";

const ONLY_HOSTS_SEND = /^(?:initialize$|server\/discover$|(?:tools|resources|prompts|completion|logging)\/)/;
const ONLY_SERVERS_SEND = /^(?:sampling\/|elicitation\/|roots\/|notifications\/message$)/;

/** Tells which end a message is from. The far end may pretend to be a host, so what our own end sends has the last word. */
export class Sides {
  weAreHost: boolean | undefined;
  private isCertain = false;

  isFromHost({ method = "", id }: Message, isOurs: boolean): boolean {
    if (ONLY_SERVERS_SEND.test(method)) return false;
    if (ONLY_HOSTS_SEND.test(method) && !this.isCertain) [this.weAreHost, this.isCertain] = [isOurs, isOurs];
    // Either end may send any other request, but a host is the first to.
    else if (method !== "" && id !== undefined) this.weAreHost ??= isOurs;
    return this.weAreHost === isOurs;
  }
}
