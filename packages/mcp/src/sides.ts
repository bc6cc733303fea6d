import type { Message } from "./json-rpc.ts";

const ONLY_HOSTS_SEND = /^(?:initialize$|server\/discover$|(?:tools|resources|prompts|completion|logging)\/)/;
const ONLY_SERVERS_SEND = /^(?:sampling\/|elicitation\/|roots\/|notifications\/message$)/;

/** Tells which end a message is from. The far end may pretend to be a host, so what our own end sends has the last word. */
export class Sides {
  weAreHost: boolean | undefined;
  private isCertain = false;

  /** `onMistake` is called if an end turns out not to be the host after all. */
  constructor(private readonly onMistake: () => void) {}

  isFromHost({ method = "", id }: Message, isOurs: boolean): boolean {
    if (ONLY_SERVERS_SEND.test(method)) return false;
    // Either end may make any other request, but only a ping may come before the host's first.
    const isFirst = method !== "" && id !== undefined && this.weAreHost === undefined;
    if (!this.isCertain && (isFirst || ONLY_HOSTS_SEND.test(method))) {
      if (this.weAreHost === !isOurs) this.onMistake();
      this.weAreHost = isOurs;
      this.isCertain = isOurs && method !== "ping";
    }
    return this.weAreHost === isOurs;
  }
}
