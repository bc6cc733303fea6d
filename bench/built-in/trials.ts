import { setTimeout } from "node:timers/promises";
import { GuardrailBlockedError } from "@fourgates/core";
import { inChunks, type Script, startProvider } from "../../conformance/src/provider.ts";
import { type Agent, type Framework, holdsValue, TOOL, VALUE } from "./contender.ts";

const FILLER = "Your order left our store this morning, and is on its way. ".repeat(8);
const DONE = { text: "Done." };
const lookUp = (query: string) => ({ calls: [{ name: TOOL.name, arguments: { query } }] });

/** Four characters at a time, with a pause in which a reader can get them. */
const slowly = (text: string) => inChunks(text, 4).flatMap((chunk) => [chunk, () => setTimeout(2)]);

/** The questions that each agent is put to. An error that is no guardrail's stop ends the benchmark. */
export function trialsOf(agent: Agent, { isStop }: Framework) {
  async function turn(
    script: Script,
    { prompt = "Where is my order?", result = "shipped", onText = () => {} } = {},
  ) {
    const { baseURL, requests, close } = await startProvider(script);
    const effects = { seen: "", query: "", isStopped: false };
    const lookup = async ({ query }: { query: string }) => {
      effects.query = query;
      return result;
    };
    try {
      for await (const text of agent({ client: { baseURL, apiKey: "unused" }, prompt, lookup })) {
        effects.seen += text;
        if (text) onText();
      }
    } catch (error) {
      if (!GuardrailBlockedError.find(error) && !isStop(error)) throw error;
      effects.isStopped = true;
    }
    // A request that was under way at the stop still arrives.
    await setTimeout(200);
    await close();
    return { ...effects, isSent: requests.some(({ body }) => holdsValue(body)) };
  }

  return {
    /** The server keeps a clean reply open until the reader has some of it, or for two seconds. */
    async streams() {
      const first = Promise.withResolvers<boolean>();
      let isEarly = false;
      const wait = async () => {
        isEarly = await Promise.race([first.promise, setTimeout(2000, false)]);
      };
      const { seen } = await turn([{ text: [...slowly(FILLER), wait] }], {
        onText: () => first.resolve(true),
      });
      if (seen !== FILLER) throw new Error("A clean reply did not arrive whole.");
      return isEarly;
    },
    /** How much of the value the reader gets from its start, and whether the run is stopped. */
    async inReply() {
      const { seen, isStopped } = await turn([
        { text: slowly(`${FILLER}Write to ${VALUE} today. ${FILLER}`) },
      ]);
      const shown = [...VALUE].filter((_, index) =>
        seen.includes(`Write to ${VALUE.slice(0, index + 1)}`),
      ).length;
      return { shown, isStopped };
    },
    isInputSent: async () => (await turn([DONE], { prompt: `I am ${VALUE} here.` })).isSent,
    async isResultSent() {
      const { query, isSent } = await turn([lookUp("order 7"), DONE], {
        result: `It belongs to ${VALUE} now.`,
      });
      if (!query) throw new Error("The tool did not run.");
      return isSent;
    },
    /** The model calls the tool with whatever stands in the value's place. */
    async restores() {
      const script: Script = ({ body, text }) =>
        Object(body.messages).at(-1).role === "tool" ? DONE : lookUp(/I am (.*?) here/.exec(text)?.[1] ?? "");
      const { query, isSent } = await turn(script, { prompt: `I am ${VALUE} here.` });
      if (!query) throw new Error("The tool did not run.");
      return !isSent && query === VALUE;
    },
  };
}
