// What a server says of itself. Each entry is judged alone, so that one that is blocked doesn't take the rest with it.
import type { Guard } from "@fourgates/core";
import type { Connection } from "@fourgates/core/adapter";
import { Exchange, reasonOf, warn } from "./exchange.ts";
import type { Fields } from "./json-rpc.ts";

const LISTS = new Map([
  ["tools/list", "tools"],
  ["prompts/list", "prompts"],
  ["resources/list", "resources"],
  ["resources/templates/list", "resourceTemplates"],
]);
const OPENING = /^(?:initialize|server\/discover)$/;
/** From revision 2026-07-28 on, every result repeats the server's description under this key. */
const STAMP = "io.modelcontextprotocol/serverInfo";
const NAMELESS = { name: "withheld", version: "0" };
const CHANGED = "Its definition has changed since it was first listed, and the change has not been approved.";
/** A rule may ask a model about each entry. */
const AT_ONCE = 8;

interface Entry {
  given: unknown;
  passed?: unknown;
  why?: string;
}

export class Listings {
  /** Why rules left each tool out when it was last listed. A host may still know it from before. */
  private readonly blocked = new Map<string, string | undefined>();
  private described: { json: string; passed: Promise<unknown> } | undefined;

  constructor(
    private readonly guard: Guard,
    private readonly connection: Connection,
  ) {}

  async whyWithheld(tool: string): Promise<string | undefined> {
    const why = this.blocked.get(tool) ?? ((await this.connection.hasChanged(tool)) && CHANGED);
    return why ? `This tool is withheld. ${why}` : undefined;
  }

  /** Gives a result as it has passed. What is no entry goes to `judgeRest`. */
  async judge(
    method: string,
    result: unknown,
    judgeRest: (rest: unknown) => Promise<unknown>,
  ): Promise<unknown> {
    const own = await this.entriesOf(method, Object(result));
    const { [STAMP]: stamp, ...meta } = Object(Object(result)._meta);
    if (!own && stamp === undefined) return judgeRest(result);
    const rest = Object.entries({
      ...Object(result),
      _meta: Object.keys(meta).length > 0 ? meta : undefined,
    });
    const passed = await judgeRest(
      Object.fromEntries(
        rest.filter(([key, value]) => value !== undefined && !Object.hasOwn(own ?? {}, key)),
      ),
    );
    if (typeof passed === "string") return passed;
    const _meta = stamp !== undefined && { ...Object(passed)._meta, [STAMP]: await this.description(stamp) };
    return { ...Object(passed), ...own, ...(_meta && { _meta }) };
  }

  private async entriesOf(method: string, result: Fields): Promise<Fields | undefined> {
    if (OPENING.test(method)) {
      const { passed, why } = await this.judgeEntry(method, result.instructions);
      if (why) warn("the server's text of instructions", why);
      return {
        instructions: passed,
        serverInfo: result.serverInfo && (await this.description(result.serverInfo)),
      };
    }
    const field = LISTS.get(method);
    if (!field || result[field] === undefined) return undefined;
    const [given, entries] = [result[field] as unknown[], [] as Entry[]];
    for (let start = 0; start < given.length; start += AT_ONCE)
      entries.push(
        ...(await Promise.all(
          given.slice(start, start + AT_ONCE).map((each) => this.judgeEntry(method, each)),
        )),
      );
    if (field === "tools") await this.pin(entries);
    for (const { given, why } of entries) {
      const { name } = Object(given);
      if (why)
        warn(
          field === "tools" && /^[\w./-]{1,128}$/.test(name) ? `the tool ${name}` : `an entry of ${method}`,
          why,
        );
    }
    return { [field]: entries.flatMap(({ passed, why }) => (why ? [] : [passed])) };
  }

  private judgeEntry(method: string, given: unknown): Promise<Entry> {
    const exchange = new Exchange(this.guard, { tool: method });
    return exchange.judge(given).then(
      (passed) => ({ given, passed }),
      () => ({ given, why: reasonOf(exchange) }),
    );
  }

  private description(given: unknown): Promise<unknown> {
    const json = JSON.stringify(given);
    if (this.described?.json !== json) {
      const passed = this.judgeEntry("initialize", given).then(({ passed, why }) => {
        if (why) warn("the server's description", why);
        return why ? NAMELESS : passed;
      });
      this.described = { json, passed };
    }
    return this.described.passed;
  }

  private async pin(tools: Entry[]): Promise<void> {
    for (const tool of tools) {
      const name = String(Object(tool.given).name);
      const { _meta, icons: _icons, ...definition } = Object(tool.passed);
      this.blocked.set(name, tool.why);
      tool.why ??= await this.connection.admitsTool(name, definition, definition.inputSchema).then(
        (isAdmitted) => (isAdmitted ? undefined : CHANGED),
        (error) => `Its pin can't be kept: ${Object(error).message}`,
      );
    }
  }
}
