import * as z from "zod/mini";
import { Conversation } from "../checks/flow/conversation.ts";
import { optionalFunction, parseStrictly, strictObject } from "../model/strict.ts";
import { fingerprintOf } from "./fingerprint.ts";

/** How many of a connection's latest results keep their data, and so can vouch for a value. */
const RESULTS_KEPT = 200;

/** Where each tool's definition is kept as it was first listed, or last approved. A `Map` will do. */
export interface Pins {
  get(tool: string): object | undefined | PromiseLike<object | undefined>;
  set(tool: string, definition: object): unknown;
}

export interface ConnectionOptions {
  /** By default the pins last as long as the connection. */
  pins?: Pins;
  /** Says whether a tool may be listed with its changed definition. By default none may. */
  approveChange?: (change: { tool: string; before: object; after: object }) => boolean | PromiseLike<boolean>;
  /** Gives what the user has written, which vouches for a call's destinations under a flow rule. Asked before each call. */
  userTexts?: () => readonly string[];
}

const isPins = (pins: unknown) =>
  ["get", "set"].every((method) => typeof Object(pins)[method] === "function");

const optionsSchema = strictObject({
  pins: z.optional(z.custom<Pins>(isPins, "expected a Map, or an object with get and set")),
  approveChange: optionalFunction<ConnectionOptions["approveChange"]>(),
  userTexts: optionalFunction<ConnectionOptions["userTexts"]>(),
});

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

  /** Whether a model may be offered this tool: it is new, it is as it was pinned, or its change has been approved. */
  async admitsTool(tool: string, definition: object, inputSchema?: unknown): Promise<boolean> {
    const before = await this.pins.get(tool);
    if (!before || !isSame(before, definition)) {
      if (before && (await this.options.approveChange?.({ tool, before, after: definition })) !== true)
        return false;
      await this.pins.set(tool, definition);
    }
    this.conversation.tools.set(tool, { name: tool, schema: () => inputSchema });
    return true;
  }

  [CONVERSATION](needsData: boolean): Conversation {
    this.conversation.keepDataOfLast(needsData ? RESULTS_KEPT : 0);
    return this.conversation;
  }
}
