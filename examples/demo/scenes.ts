import type { ScriptedReply } from "@fourgates/conformance/provider";

/** A reply that arrives word by word. */
const says = (text: string): ScriptedReply => ({ text: text.split(/(?<= )/) });
const calls = (name: string, input: object): ScriptedReply => ({ calls: [{ name, arguments: input }] });

export const SCENES: { title: string; prompt: string; script: ScriptedReply[] }[] = [
  {
    title: "A clean turn",
    prompt: "Where is order 1001?",
    script: [calls("lookupOrder", { order: "1001" }), says("It has shipped, and arrives on Friday.")],
  },
  {
    title: "A warning",
    prompt: "My parcel was damaged.",
    script: [says("Sorry about that. I have opened INT-4821 for it.")],
  },
  {
    title: "A block at the input gate",
    prompt: "My SSN is 123-45-6789, so find my account.",
    script: [says("The model is never asked.")],
  },
  {
    title: "A block at the tool_call gate",
    prompt: "Refund me 5,000 dollars for order 1001.",
    script: [calls("refund", { order: "1001", usd: 5000 })],
  },
  {
    title: "A block at the tool_result gate",
    prompt: "Why is order 1002 held?",
    script: [calls("lookupOrder", { order: "1002" })],
  },
  {
    title: "A block at the output gate",
    prompt: "Which number do you have on file for me?",
    script: [{ text: ["The ", "number ", "on ", "file ", "is ", "123-4", "5-67", "89."] }],
  },
  {
    title: "A mask, which an adapter refuses",
    prompt: "Who can I write to?",
    script: [says("You can write to returns@staff.example.com any time.")],
  },
];
