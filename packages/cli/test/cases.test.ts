import { probe } from "@fourgates/cli";
import { guardrail } from "@fourgates/core";
import { expect, test } from "vitest";
import { folderWith, lines } from "./support.ts";

const CASES = [
  { text: 'Café; "one",\ntwo', expect: "allow", gate: "input" },
  { text: "4111111111111111003", expect: "block", gate: "output", control: true },
];
const CSV =
  'text,expect,gate,control\n"Café; ""one"",\ntwo",allow,,\n4111111111111111003,block,output,true\n';

const read = (name, content) =>
  probe(guardrail({ name: "all", fn: () => false }), folderWith({ [name]: content }).path(name));

test.each([
  ["c.jsonl", `\ufeff${lines(...CASES).replace("\n", "\r\n\r\n")}`],
  ["c.json", JSON.stringify(CASES)],
  [
    "c.yaml",
    'cases:\n- text: "Café; \\"one\\",\\ntwo"\n  expect: allow\n- {text: 4111111111111111003, expect: Block, gate: output, control: yes}',
  ],
  ["c.csv", CSV],
  [
    "C.CSV",
    '\ufeffOur "cases, 2026;;;\r\n;;;\r\n Text ;EXPECT;Gate;Control;Owner\r\n"Café; ""one"",\r\ntwo";Allow;;;me\r\n;;;\r\n4111111111111111003;BLOCK;Output;TRUE;\r\n',
  ],
  ["c.tsv", Buffer.from(`\ufeff${CSV.replace(/,(?!\n[t])/g, "\t")}`, "utf16le")],
])("%s holds the same cases", async (name, content) => {
  expect((await read(name, content)).rules.cases.toReversed()).toMatchObject(CASES);
});

test.each([
  ["c.csv", `Title\n${CSV}\nHello,maybe,,\n`, /c.csv:7: expect: expected block or allow/],
  ["c.csv", `${CSV}Well, hello,allow,,x\n`, /c.csv:5: this row has more cells/],
  ["c.csv", `${CSV}"Hello,allow\nMore,allow\n`, /c.csv:5: a quote/],
  ["c.csv", Buffer.from(CSV, "latin1"), /c.csv:2: .*save the file as UTF-8/],
  ["c.csv", "prompt,label\n", /no header/],
  ["c.jsonl", `${lines(...CASES)}\n{"text": `, /c.jsonl:3: this line is not JSON/],
  ["c.jsonl", lines(CASES[0], { ...CASES[0], expect: "block" }), /c.jsonl:2: .*c.jsonl:1 has the same text/],
  [
    "c.yaml",
    "- {text: a, expect: allow}\n- {text: b, expect: allow, catgory: c}",
    /c.yaml:2: .*did you mean "category"/,
  ],
  ["c.yaml", "", /has no cases/],
])("bad %s %# is refused", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});
