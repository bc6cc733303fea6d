import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import stripJsonComments from "strip-json-comments";
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  Parser,
} from "yaml";
import { MAX_POLICY_BYTES, readWithinLimit } from "./loaded.ts";

/** A fault in a file, whose message starts with the file's name and a line. */
export class FileError extends Error {
  override name = "FileError";
}

/** A YAML or JSON file that can say on which line each of its values stands. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  static async read(path: string): Promise<YamlFile> {
    const decoded = legacyHookDecode(await readWithinLimit(createReadStream(path)), "utf-8");
    // The parser takes no lone carriage return for a line's end.
    const text = decoded.replace(/\r\n?/g, "\n");
    return new YamlFile(path, /\.jsonc?$/i.test(path) ? stripJsonComments(text) : text);
  }

  private constructor(
    readonly path: string,
    text: string,
  ) {
    // The parser's own search for repeated keys is quadratic, so `expand` does that.
    const composer = new Composer({ merge: true, uniqueKeys: false });
    const tokens = [...new Parser(this.lines.addNewLine).parse(text)].map(releasing);
    const [document, second] = composer.compose(tokens, true, text.length);
    this.document = document as Document;
    const undecoded = text.indexOf("\ufffd");
    if (undecoded >= 0) throw this.errorAt(undecoded, "this line is not valid UTF-8; save the file as UTF-8");
    // A warning is for a tag that isn't known, as in `pattern: !important`, whose text would be lost.
    const [fault] = [...this.document.errors, ...this.document.warnings];
    if (second && this.document.errors.length === 0)
      throw this.errorAt(second.range[0], "a second document starts here; keep one to a file");
    if (fault)
      throw this.errorAt(fault.pos[0], `${fault.message}; check the indentation and the quotes here`);
    this.expand(this.document.contents, new Map());
  }

  value(): unknown {
    try {
      return this.document.toJS({ maxAliasCount: -1 });
    } catch (error) {
      throw this.errorAt(0, (error as Error).message);
    }
  }

  /** A scalar as it was typed, since `1.10` is another version than `1.1`. */
  typed(...path: PropertyKey[]): string | undefined {
    const node = this.document.getIn(path, true);
    return isScalar(node) && node.value !== null ? node.source : undefined;
  }

  /** The line of the value at a path, or of as much of the path as the file has. */
  lineOf(path: readonly PropertyKey[]): number {
    return this.lineAt(this.offsetOf(path));
  }

  /** The file and that line, as a message starts with them. */
  placeOf(path: readonly PropertyKey[]): string {
    return `${this.path}:${this.lineOf(path)}`;
  }

  error(path: readonly PropertyKey[], message: string): FileError {
    return this.errorAt(this.offsetOf(path), message);
  }

  private offsetOf(path: readonly PropertyKey[]): number {
    let node: unknown = this.document.contents;
    let offset = startOf(node);
    for (const step of path) {
      const item = childOf(node, step);
      if (!item) break;
      offset = startOf(isPair(item) ? item.key : item);
      node = isPair(item) ? item.value : item;
    }
    return offset;
  }

  private lineAt(offset: number): number {
    return Math.max(1, this.lines.linePos(offset).line);
  }

  private errorAt(offset: number, message: string): FileError {
    return new FileError(`${this.path}:${this.lineAt(offset)}: ${message}`);
  }

  /**
   * Puts each alias's value in its place, and gives the size with all written out. The parser's own limit
   * counts aliases, which would refuse a long policy whose rules share their defaults.
   */
  private expand(node: unknown, anchors: Map<string, { node: unknown; size: number }>): number {
    if (!isNode(node)) return 1;
    let size = isScalar(node) ? 1 + (node.source?.length ?? 0) : 1;
    const visit = (child: unknown) => {
      const target = isAlias(child)
        ? anchors.get(child.source)
        : { node: child, size: this.expand(child, anchors) };
      if (!target)
        throw this.errorAt(
          startOf(child),
          "this alias has no anchor before it; quote a value that starts with *",
        );
      size += target.size;
      if (size > MAX_POLICY_BYTES)
        throw this.errorAt(startOf(child), "aliases make the file larger than the limit of 4 MiB");
      return target.node;
    };
    const keys = new Set<unknown>();
    for (const [index, item] of isCollection(node) ? node.items.entries() : []) {
      if (!isPair(item)) (node as { items: unknown[] }).items[index] = visit(item);
      else {
        const key = isScalar(item.key) && item.key.source !== "<<" ? item.key.source : item;
        if (keys.has(key))
          throw this.errorAt(startOf(item.key), `the key ${JSON.stringify(key)} is repeated; remove one`);
        keys.add(key);
        item.key = visit(item.key);
        item.value = visit(item.value);
      }
    }
    if (node.anchor) anchors.set(node.anchor, { node, size });
    return size;
  }
}

/** The syntax tree takes 50 times the file's size, so the outermost lists let go of each item once it is read. */
function releasing(token: CST.Token): CST.Token {
  if (token.type === "document" && token.value) releasing(token.value);
  if (token.type === "block-map") for (const { value } of token.items) if (value) releasing(value);
  if (token.type === "block-seq") {
    const { items } = token;
    items[Symbol.iterator] = function* () {
      for (const [index, item] of items.entries()) {
        yield item;
        items[index] = { start: [] };
      }
      return undefined;
    };
  }
  return token;
}

const startOf = (node: unknown) => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** The pair or the item at one step of a path, looked for in merged maps too. */
function childOf(node: unknown, step: PropertyKey): unknown {
  if (isSeq(node)) return node.items[step as number];
  if (!isMap(node)) return undefined;
  const named = (name: PropertyKey) => node.items.find(({ key }) => isScalar(key) && key.source === name);
  const merged = named("<<")?.value;
  return (
    named(step) ?? (isSeq(merged) ? merged.items : [merged]).map((map) => childOf(map, step)).find(Boolean)
  );
}
