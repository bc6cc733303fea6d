// The text that adds a case to a file, and its place. All that is there stays as it was typed.
import { isNode, isSeq, parseDocument } from "yaml";
import type { Case } from "./case.ts";
import { formatOf } from "./case-file.ts";
import { headerOf } from "./csv.ts";

const COLUMNS = ["text", "expect", "gate", "tool", "note"];

/** JSON, which is YAML too. YAML has no place for some controls, and the reader takes U+FFFD for a wrong encoding. */
const quoted = (value: unknown) =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffd-\uffff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const fieldsOf = (made: Case) => Object.entries(made).filter(([, value]) => value !== undefined);

interface Insertion {
  at: number;
  /** With `\n` for each line's end. */
  added: string;
}

function onNewLine(text: string, at: number, lines: string): Insertion {
  return { at, added: `${/(?:^|[\r\n])$/.test(text.slice(0, at)) ? "" : "\n"}${lines}\n` };
}

function inCsv(path: string, text: string, made: Case): Insertion {
  const header = headerOf(text.split(/\r\n?|\n/, 50));
  const { names, delimiter } = header ?? { names: COLUMNS, delimiter: /\.tsv$/i.test(path) ? "\t" : "," };
  const fields = new Map(fieldsOf(made));
  const lacking = [...fields].filter(
    ([key, value]) => !names.includes(key) && !(key === "gate" && value === "input"),
  );
  if (lacking.length > 0)
    throw new Error(
      `${path} lacks a column that this case needs; add ${lacking.map(([key]) => key).join(" and ")} to its header`,
    );
  const cell = (value = "") => (/^\w*$/.test(value) ? value : `"${value.replaceAll('"', '""')}"`);
  const row = names.map((name) => cell(fields.get(name))).join(delimiter);
  return onNewLine(text, text.length, header ? row : `${names.join(delimiter)}\n${row}`);
}

function inYaml(path: string, text: string, made: Case): Insertion {
  const item = (indent: string) =>
    fieldsOf(made)
      .map(([key, value], index) => `${indent}${index === 0 ? "- " : "  "}${key}: ${quoted(value)}`)
      .join("\n");
  // A lone carriage return ends a line for the reader, and this replacement keeps every offset.
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), { uniqueKeys: false });
  const list = isSeq(document.contents) ? document.contents : document.get("cases", true);
  if (!isSeq(list) || !list.range)
    return onNewLine(
      text,
      text.length,
      /\.json$/i.test(path) ? `[\n  ${quoted(made)}\n]` : `cases:\n${item("  ")}`,
    );
  const [start, end] = list.range;
  const last = list.items.at(-1);
  const lastEnd = isNode(last) ? last.range?.[1] : undefined;
  const lineStart = (offset: number) =>
    Math.max(...["\r", "\n"].map((mark) => text.slice(0, offset).lastIndexOf(mark))) + 1;
  if (list.flow) {
    const indent = `${text.slice(lineStart(start)).match(/^ */)?.[0]}  `;
    return { at: lastEnd ?? start + 1, added: `${lastEnd ? "," : ""}\n${indent}${quoted(made)}` };
  }
  const from = (lastEnd ?? end) - 1;
  const at = from + (text.slice(from).match(/^[^\r\n]*(?:\r\n?|\n)?/)?.[0].length ?? 0);
  return onNewLine(text, at, item(" ".repeat(start - lineStart(start))));
}

/** The file's text with the case after its last one, and with the line ends that it has. */
export function withCase(path: string, text: string, made: Case): string {
  const { at, added } = {
    csv: () => inCsv(path, text, made),
    yaml: () => inYaml(path, text, made),
    lines: () => onNewLine(text, text.length, quoted(made)),
  }[formatOf(path)]();
  return text.slice(0, at) + added.replaceAll("\n", text.match(/\r\n?|\n/)?.[0] ?? "\n") + text.slice(at);
}
