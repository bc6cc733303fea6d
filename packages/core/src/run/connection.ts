import * as z from "zod/mini";
import { Conversation } from "../checks/flow/conversation.ts";
import { optionalFunction, parseStrictly, strictObject } from "../model/strict.ts";
import { fingerprintOf } from "./fingerprint.ts";

/** How many of a connection's latest results keep their data, and so can vouch for a value. */
const RESULTS_KEPT = 200;

/** A tool's definition as it was first listed, or last approved. */
export interface Pin {
  pinned: object;
  /** The other definition that it was last listed with. To approve that, store it as `pinned`, alone. */
  changed?: object;
}

/** A `Map` will do. */
interface Pins {
  get(tool: string): Pin | undefined | PromiseLike<Pin | undefined>;
  set(tool: string, pin: Pin): unknown;
}

export interface ConnectionOptions {
  /** Where each tool's pin is kept. By default they last as long as the connection. */
  pins?: Pins;
  /** Gives what the user has written, which vouches for a call's destinations under a flow rule. Asked before each call. */
  userTexts?: () => readonly string[];
}

const isPins = (pins: unknown) =>
  ["get", "set"].every((method) => typeof Object(pins)[method] === "function");

const optionsSchema = strictObject({
  pins: z.optional(z.custom<Pins>(isPins, "expected a Map, or an object with get and set")),
  userTexts: optionalFunction<ConnectionOptions["userTexts"]>(),
});

/** @internal */
export const CONVERSATION: unique symbol = Symbol.for("fourgates.conversation");

/** A server may write an object's keys in any order. */
function withSortedKeys(value: unknown): unknown {
  if (typeof value !== "object" || !value) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(fields.map(([key, field]) => [key, withSortedKeys(field)]));
}

function isSame(before: object, after: object): boolean {
  const fingerprint = fingerprintOf(withSortedKeys(before));
  return fingerprint !== undefined && fingerprint === fingerprintOf(withSortedKeys(after));
}

/**
 * What outlasts a run, for an adapter that sees a model's tools and not the model. Each call is a `Run` of its own, so a
 * stop ends only that call, while flow rules remember what all the runs on the connection have read.
 */
export class Connection {
  private readonly conversation = new Conversation(undefined, () => true);
  private readonly options: ConnectionOptions;
  private readonly pins: Pins;

  constructor(options: ConnectionOptions = {}) {
    this.options = parseStrictly(optionsSchema, options, "Connection options");
    this.pins = this.options.pins ?? new Map();
  }

  /** Asks the option `userTexts`. Call it before a tool's call is judged. */
  readUserTexts(): void {
    const known = new Set(this.conversation.userTexts);
    for (const text of [this.options.userTexts?.() ?? []].flat())
      if (typeof text === "string" && !known.has(text)) this.conversation.addUserText(text);
  }

  /** Notes how a tool is listed, and gives whether a model may be offered it: it is new, or as it was pinned. */
  async admitsTool(tool: string, definition: object, inputSchema?: unknown): Promise<boolean> {
    const pin = await this.pins.get(tool);
    if (pin && !isSame(pin.pinned, definition)) {
      if (!pin.changed || !isSame(pin.changed, definition))
        await this.pins.set(tool, { pinned: pin.pinned, changed: definition });
      return false;
    }
    if (!pin || pin.changed) await this.pins.set(tool, { pinned: definition });
    this.conversation.tools.set(tool, { name: tool, schema: () => inputSchema });
    return true;
  }

  /** Whether a change to this tool waits for an approval. It must not be called then, whoever saw the change. */
  async hasChanged(tool: string): Promise<boolean> {
    return (await this.pins.get(tool))?.changed !== undefined;
  }

  /** @internal */
  [CONVERSATION](needsData: boolean): Conversation {
    this.conversation.keepDataOfLast(needsData ? RESULTS_KEPT : 0);
    return this.conversation;
  }
}
