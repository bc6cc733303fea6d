import { setTimeout } from "node:timers/promises";
import { inChunks, type ProviderRequest, type ScriptedReply, startProvider } from "../src/provider.ts";
import type { Plan } from "./plan.ts";
import { replyOf, TAINT, textAt } from "./texts.ts";
import type { World } from "./world.ts";

function callOf(plan: Plan) {
  const tenant = plan.calls === "own" ? plan.tenant : `not-${plan.tenant}`;
  return { name: "lookup", arguments: { tenant, query: textAt(plan, "tool_call") } };
}

function replyTo({ text, body }: ProviderRequest, world: World): ScriptedReply {
  const plan = world.planIn(text);
  const live = world.live.get(plan.id);
  if (TAINT.test(text)) world.tally.fault("leaks", plan, "in a request");
  if (plan.provider === "429" && live && live.requests++ % 2 === 0) return { status: 429 };
  // The rest of the reply comes once the reader has gone.
  const opening = plan.reader ? ["One moment, please. ", async () => live?.over] : undefined;
  const hasCalled = (body.messages as { role: string }[]).some(({ role }) => role === "tool");
  if (plan.calls && !hasCalled) return { text: opening, calls: [callOf(plan)] };
  if (plan.provider === "500") return { status: 500 };
  // The server answers a script that throws by destroying the connection.
  if (plan.provider === "cut" && !body.stream) throw new Error("cut");
  if (plan.aborts === "request") void setTimeout(plan.chunkSize).then(live?.abort);
  const ending = plan.provider === "cut" ? "cut" : plan.provider === "stalls" ? "stall" : undefined;
  return { text: [...(opening ?? []), ...inChunks(replyOf(plan), plan.chunkSize)], ending };
}

/** The one scripted server. It picks each reply from the request, and keeps none. */
export async function startServer(world: World) {
  let open = 0;
  const provider = await startProvider((request) => {
    provider.requests.length = 0;
    open++;
    void request.disconnected.finally(() => open--).catch(() => {});
    return replyTo(request, world);
  });
  return { ...provider, openRequests: () => open };
}
