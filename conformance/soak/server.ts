import { setTimeout } from "node:timers/promises";
import type { Chunk } from "../src/provider/script.ts";
import { inChunks, type ProviderRequest, type ScriptedReply, startProvider } from "../src/provider.ts";
import type { Plan } from "./plan.ts";
import { callsOf, openingOf, replyOf } from "./texts.ts";
import { MAILED } from "./tools.ts";
import type { World } from "./world.ts";

/** How many calls a request answers, in any format. A denial names its reason. */
function resultsIn(request: string): number {
  if (request.includes(MAILED) || request.includes("untraced_destination")) return 2;
  return request.includes("Found #") ? 1 : 0;
}

function replyTo({ text: sent, body, path }: ProviderRequest, plan: Plan, world: World): ScriptedReply {
  const live = world.live.get(plan.id);
  world.expectClean(plan, sent, "in a request");
  world.expectNoAddress(plan, sent, "a provider");
  if (sent.includes("[EMAIL_1]")) world.tookEffect("placeholders", plan.id);
  if (live) live.requests++;
  if (plan.provider === "429" && live && live.requests % 2 === 1) return { status: 429 };
  // The rest of the reply comes once the reader has gone.
  const opening = plan.reader ? [openingOf(plan), async () => live?.over] : undefined;
  const call = callsOf(plan)[resultsIn(sent)];
  if (call) return { text: opening, calls: [{ ...call, id: `call_${call.name}` }] };
  if (plan.provider === "500") return { status: 500 };
  // The server answers a script that throws by destroying the connection.
  if (plan.provider === "cut" && !body.stream && !path.includes(":stream")) throw new Error("cut");
  if (plan.aborts === "request") void setTimeout(plan.chunkSize).then(live?.abort);
  const ending = plan.provider === "cut" ? "cut" : plan.provider === "stalls" ? "stall" : undefined;
  const chunks: Chunk[] = inChunks(replyOf(plan), plan.chunkSize);
  const text = [
    ...(opening ?? []),
    ...chunks.toSpliced(plan.id % chunks.length, 0, () => setTimeout(plan.pauseMs)),
  ];
  return { text, ending, delayMs: plan.streams ? 0 : plan.pauseMs };
}

/** The one scripted server. It picks each reply from the request, and keeps none. */
export async function startServer(world: World) {
  const open = new Map<ProviderRequest, Plan>();
  const provider = await startProvider((request) => {
    provider.requests.length = 0;
    const plan = world.planIn(request.text);
    open.set(request, plan);
    void request.disconnected.finally(() => open.delete(request)).catch(() => {});
    return replyTo(request, plan, world);
  });
  return {
    ...provider /** The plans of the requests that are still open. */,
    unfinished: () => [...open.values()],
  };
}
