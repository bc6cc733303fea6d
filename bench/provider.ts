// The scripted server in a process of its own, so that its CPU is not measured. It calls a tool, and then
// answers with the text in the request's system message.
import { inChunks, startProvider } from "../conformance/src/provider.ts";

const { baseURL, requests } = await startProvider(({ body }) => {
  requests.length = 0;
  const messages = body.messages as { role: string; content: string | { text: string }[] }[];
  const [text] = [messages[0]?.content ?? ""]
    .flat()
    .map((part) => (typeof part === "string" ? part : part.text));
  if (messages.at(-1)?.role === "tool") return { text: inChunks(text ?? "", 4) };
  return { calls: [{ name: "lookup", arguments: { order: "1001" } }] };
});
process.send?.(baseURL);
process.on("disconnect", () => process.exit());
