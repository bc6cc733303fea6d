import { orThrow } from "../../engine/gate-result.ts";
import type { Site } from "../../engine/ledger.ts";
import type { UngatedTool } from "../../run/provider-gate.ts";
import type { Restoring } from "../../run/request-gate.ts";
import type { Run } from "../../run/run.ts";
import { isHosted } from "../provider-tools.ts";
import type { LanguageModelHost } from "./host.ts";
import { withSoundReferences } from "./item-references.ts";
import { toolNamed } from "./parse-call.ts";
import { readMessage } from "./read-messages.ts";
import type { ModelRequest, PromptMessage } from "./shapes.ts";

function providerToolsOf({ tools = [] }: ModelRequest, host: LanguageModelHost) {
  return tools.flatMap(({ type, name, id = name, args }): UngatedTool[] => {
    const tool = toolNamed(host, name);
    if (type === "function") return tool?.innerTools === "unguarded" ? [{ name, runsOthers: true }] : [];
    // Only `ai` 7 says who runs a provider's tool. Otherwise, it is the provider unless we have its code.
    const isProviders =
      isHosted(id.replace("openai.", ""), args) ?? tool?.isProviderExecuted ?? !tool?.execute;
    return isProviders ? [{ name, kind: id }] : [];
  });
}

/** Gives the request as the model may get it. */
export async function admitRequest(
  run: Run,
  host: LanguageModelHost,
  request: ModelRequest,
  site: Site,
): Promise<{ request: ModelRequest; restoring?: Restoring }> {
  const { prompt, tools, providerOptions, responseFormat, stopSequences } = request;
  await host.admit?.(site);
  // A sub-agent's caller may still have tools to start.
  if (!host.isSubAgent) run.noteSkipped();
  if (run.needs("flow labels")) {
    // A step may offer only some of the tools.
    const all = Object.keys(host.tools ?? {}).map((name) => ({ name }));
    const offered = (tools ?? []).map(({ name, inputSchema }) => ({ name, schema: () => inputSchema }));
    const isAlone = !host.isSubAgent && !Object.values(host.tools ?? {}).some((tool) => tool?.innerTools);
    run.noteTools([...all, ...offered], host.tools !== undefined && isAlone);
  }
  const read = prompt.map((message) => readMessage(message));
  const messages = host.annotate?.(read) ?? read;
  const settings = { tools, providerOptions, responseFormat, stopSequences };
  const providerTools = providerToolsOf(request, host);
  const sendable = await orThrow(
    run.request(
      {
        messages,
        settings,
        providerTools,
        providerOptions: Object.values(providerOptions ?? {}),
        hasShownResults: !host.tools,
      },
      site,
    ),
  );
  let toSend = sendable.messages as PromptMessage[];
  if (run.needs("replies") || run.needs("rewritten replies")) {
    toSend = toSend.map((message, index) =>
      withSoundReferences(message, messages[index]?.source?.value !== prompt[index]),
    );
  }
  const changes = { ...(sendable.settings !== settings && Object(sendable.settings)), prompt: toSend };
  return { request: { ...request, ...changes }, restoring: sendable.restoring };
}
