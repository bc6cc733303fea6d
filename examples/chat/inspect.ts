// Feeds the panel beside the conversation. It goes to the browser too, so it holds nothing that the rules keep from there.
import type { Firing } from "@fourgates/core";
import {
  type LanguageModelMiddleware,
  type UIMessage,
  type UIMessageStreamWriter,
  wrapLanguageModel,
} from "ai";
import type { Model } from "./model.ts";

export interface Line {
  role: string;
  text: string;
}

export type ChatData = {
  request: Line[];
  firings: Firing[];
  stop: Pick<Firing, "name" | "position" | "errored">;
};
export type ChatMessage = UIMessage<unknown, ChatData>;

type Writer = UIMessageStreamWriter<ChatMessage>;
type Prompt = Parameters<NonNullable<LanguageModelMiddleware["transformParams"]>>[0]["params"]["prompt"];

function linesOf({ role, content }: Prompt[number]): Line[] {
  if (role === "system") return [{ role, text: `(${content.length} characters, which stay off this page)` }];
  return content.map((part) => {
    if (part.type === "tool-call") return { role, text: `${part.toolName}(${JSON.stringify(part.input)})` };
    if (part.type !== "tool-result")
      return { role, text: part.type === "text" ? part.text : `(${part.type})` };
    const value = "value" in part.output ? part.output.value : part.output.type;
    return { role, text: typeof value === "string" ? value : JSON.stringify(value) };
  });
}

/** The guard goes around this model, so what it sees is what the provider gets. */
export function showingRequests(model: Model, writer: Writer): Model {
  return wrapLanguageModel({
    model,
    middleware: {
      async transformParams({ params }) {
        writer.write({ type: "data-request", data: params.prompt.flatMap(linesOf), transient: true });
        return params;
      },
    },
  });
}

/** Firings hold no judged text. A stop becomes a part of its message, so that it stays with that message. */
export function showFirings(firings: Firing[], writer: Writer): void {
  writer.write({ type: "data-firings", data: firings, transient: true });
  const stop = firings.find(({ effect }) => effect === "blocked");
  if (stop)
    writer.write({
      type: "data-stop",
      data: { name: stop.name, position: stop.position, errored: stop.errored },
    });
}
