import { CARRYING_ON, skipping } from "@fourgates/conformance/cases";

const UNKNOWN_BLOCK =
  "with or without the guard, its Anthropic client raises at a compaction, " +
  "and unless it streams, at the result of a fetch, code or MCP tool";

/** The limits of CrewAI 1.15.44. `on` matches the names of the adapters that have one. */
const LIMITS = [
  {
    on: /stream/,
    titles: [
      "G21 a judged sentence is shown while the model is silent, and the reply has one firing",
      "G21 a sentence that fails ends the request, though the model is silent",
    ],
    why: "a verdict takes effect at the model's next chunk, since CrewAI's client keeps the thread until then",
  },
  {
    on: /./,
    titles: [
      "G14 an abort ends the run as without the guard, and cancels the request",
      "G14 an abort cancels a judge's request",
    ],
    why: "CrewAI has no way to abort a run",
  },
  {
    on: /./,
    titles: ["G22 a run ends without waiting for a shadow rule's verdict"],
    why: "no step waits, but the call returns only once Python has all the run's firings",
  },
  {
    on: /^(?!.*stream)/,
    titles: ["G9 no call of a reply runs if its text is blocked"],
    why: "unless it streams, CrewAI drops the text beside a reply's calls, so nobody sees it",
  },
  {
    on: /^(?!.*stream).* gemini|acall.* anthropic/,
    titles: ["G12 reasoning is judged like text", "G21 reasoning is judged before it is shown"],
    why: "CrewAI drops Gemini's reasoning unless it streams, and Anthropic's under `acall`, so nobody sees it",
  },
  {
    on: /anthropic|gemini/,
    titles: [
      "G16 a blocking rule over a tool that the provider runs is errored before any request",
      "G22 a shadow rule over a tool that the provider runs would have blocked, and the request goes",
    ],
    why: "its Anthropic and Gemini clients can't offer the provider's search, so there is nothing to refuse",
  },
  {
    on: /stream on anthropic/,
    titles: ["G12 a scanner lets clean text flow in a reply that has compaction"],
    why: UNKNOWN_BLOCK,
  },
  {
    on: /^(?!.*stream).* anthropic/,
    titles: [
      ...["fetch", "code", "mcp"].map(
        (tool) => `G8 a reply that used the provider's ${tool} tool is still the final answer`,
      ),
      "G14 the input and output of a provider's tool aren't judged as output",
    ],
    why: UNKNOWN_BLOCK,
  },
];

export const skipsFor = (adapter: string): Record<string, string> => ({
  ...skipping(/^G5 .*tool's name/, "it doesn't tell a made-up name from a tool's, so a firing may repeat it"),
  ...skipping(CARRYING_ON, "CrewAI keeps and shows its own copies of a text, so it stops the run"),
  ...Object.fromEntries(
    LIMITS.filter(({ on }) => on.test(adapter)).flatMap(({ titles, why }) =>
      titles.map((title) => [title, why]),
    ),
  ),
});
