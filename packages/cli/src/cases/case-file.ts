import { FileError, messageOf, YamlFile } from "@fourgates/core/internal";
import { readText } from "../read-text.ts";
import type { Row } from "./case.ts";
import { csvRows } from "./csv.ts";

function jsonLines(text: string, path: string): Row[] {
  return text.split("\n").flatMap((line, index) => {
    const where = `${path}:${index + 1}`;
    try {
      return line.trim() === "" ? [] : { fields: JSON.parse(line), where };
    } catch {
      throw new Error(`${where}: this line is not JSON; write each case as one object on one line`);
    }
  });
}

async function yamlRows(path: string): Promise<Row[]> {
  const file = await YamlFile.read(path).catch((error) => {
    throw error instanceof FileError ? error : new Error(`${path} can't be read: ${messageOf(error)}`);
  });
  const value = file.value() ?? [];
  const root = Array.isArray(value) ? [] : ["cases"];
  const list: unknown = Array.isArray(value) ? value : Object(value).cases;
  if (!Array.isArray(list)) throw file.error(root, 'expected a list of cases, alone or under "cases:"');
  return list.map((given, index) => {
    const here = [...root, index];
    // YAML reads a card's number as a number, and would round it.
    const fields = typeof given?.text === "number" ? { ...given, text: file.typed(...here, "text") } : given;
    return { fields, where: `${path}:${file.lineOf(here)}` };
  });
}

export function formatOf(path: string): "yaml" | "csv" | "lines" {
  if (/\.(?:ya?ml|json)$/i.test(path)) return "yaml";
  if (/\.[ct]sv$/i.test(path)) return "csv";
  if (/\.(?:jsonl|ndjson)$/i.test(path)) return "lines";
  throw new Error(`${path}: a case file's name ends in .jsonl, .yaml, .json, .csv or .tsv`);
}

export async function readCaseFile(path: string, warn: (message: string) => void): Promise<Row[]> {
  const format = formatOf(path);
  if (format === "yaml") return yamlRows(path);
  const text = (await readText(path)).replace(/\r\n?/g, "\n");
  const undecoded = text.indexOf("\ufffd");
  if (undecoded >= 0)
    throw new Error(
      `${path}:${text.slice(0, undecoded).split("\n").length}: this line is not valid UTF-8; save the file as UTF-8`,
    );
  return format === "csv" ? csvRows(text, path, warn) : jsonLines(text, path);
}
