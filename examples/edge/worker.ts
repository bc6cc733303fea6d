// An edge worker. It streams a guarded reply, and tries the rules that need what edge runtimes lack.
import { createOpenAI } from "@ai-sdk/openai";
import { withGuardrails } from "@fourgates/ai-sdk";
import { createGuard, guardrail, noPii, runGuardrail, withGuardrailContext } from "@fourgates/core";
import { streamText } from "ai";

const guard = createGuard([
  noPii(),
  guardrail({ name: "tenant", position: "input", fn: (_, { context }) => context.tenant === "north" }),
]);
const demanding = [
  guardrail({ name: "schema", type: "schema", config: { schema: { required: ["id"] } } }),
  guardrail({ name: "lookaround", type: "regex", config: { pattern: "a(?=b)" } }),
];

export default {
  async fetch(): Promise<Response> {
    const model = createOpenAI({ baseURL: "http://provider/v1", apiKey: "unused" }).chat("scripted");
    const result = withGuardrailContext({ tenant: "north" }, () =>
      withGuardrails(streamText, guard)({ model, prompt: "Hi", onError() {} }),
    );
    let text = "";
    try {
      for await (const piece of result.textStream) text += piece;
    } catch (error) {
      text += `|${Object(error).guardrailName}`;
    }
    const results = await Promise.all(demanding.map((rule) => runGuardrail(rule, "{}")));
    return Response.json([text, ...results.map(({ summary }) => summary)]);
  },
};
