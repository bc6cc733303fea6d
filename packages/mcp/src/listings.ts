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
const NAMELESS = { name: "withheld", version: "0" };
const CHANGED = "Its definition has changed since it was first listed, and the change has not been approved.";

const labelOf = (tool: string) => (/^[\w./-]{1,128}$/.test(tool) ? `the tool ${tool}` : "a tool");

export class Listings {
  /** Why each tool was left out when it was last listed. A host may still know it from before. */
  readonly withheld = new Map<string, string>();

  constructor(
    private readonly guard: Guard,
    private readonly connection: Connection,
  ) {}

  /** Gives the fields of a result that are judged here, as they have passed. */
  async judge(method: string, result: Fields): Promise<Fields> {
    const judgeEntry = (entry: unknown) => {
      const exchange = new Exchange(this.guard, { tool: method });
      return exchange.judge(entry).then(
        (passed) => ({ entry, passed, why: undefined }),
        () => ({ entry, passed: undefined, why: reasonOf(exchange) }),
      );
    };
    if (OPENING.test(method)) {
      const [told, named] = await Promise.all([
        judgeEntry(result.instructions),
        judgeEntry(result.serverInfo),
      ]);
      if (told.why) warn("the server's text of instructions", told.why);
      if (named.why) warn("the server's description", named.why);
      return { instructions: told.passed, serverInfo: named.why ? NAMELESS : named.passed };
    }
    const field = LISTS.get(method);
    if (!field || result[field] === undefined) return {};
    const judged = await Promise.all((result[field] as unknown[]).map(judgeEntry));
    if (field === "tools") {
      const failed = (error: unknown) =>
        Promise.reject(warn("a list of tools", `Its pins failed: ${Object(error).message}`));
      return { tools: await this.admitTools(judged).catch(failed) };
    }
    for (const { why } of judged) if (why) warn(`an entry of ${method}`, why);
    return { [field]: judged.flatMap(({ passed, why }) => (why ? [] : [passed])) };
  }

  private async admitTools(judged: { entry: unknown; passed: unknown; why?: string }[]): Promise<unknown[]> {
    const tools: unknown[] = [];
    const reasons = new Map<string, string | undefined>();
    for (const { entry, passed, why: blocked } of judged) {
      const name = String(Object(entry).name);
      const { _meta, icons: _icons, ...definition } = Object(passed);
      const isAdmitted =
        !blocked && (await this.connection.admitsTool(name, definition, definition.inputSchema));
      if (isAdmitted) tools.push(passed);
      // A name may be listed twice.
      reasons.set(name, isAdmitted ? reasons.get(name) : (blocked ?? CHANGED));
    }
    for (const [name, why] of reasons) {
      if (why && why !== this.withheld.get(name)) warn(labelOf(name), why);
      if (why) this.withheld.set(name, why);
      else this.withheld.delete(name);
    }
    return tools;
  }
}
