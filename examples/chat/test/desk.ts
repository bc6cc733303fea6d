// The app on the scripted provider, with a copy of its policies.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { judgeWith } from "@fourgates/ai-sdk";
import { type ProviderRequest, type ScriptedReply, startProvider } from "@fourgates/conformance/provider";
import { serve } from "@hono/node-server";
import { metrics } from "@opentelemetry/api";
import { onTestFinished } from "vitest";
import { bundlePage } from "../bundle.ts";
import { loadGuard } from "../guard.ts";
import { modelAt } from "../model.ts";
import { chatServer } from "../server.ts";
import { backOffice } from "../stand-ins/back-office.ts";
import { byKeywords } from "../stand-ins/script.ts";

/** The model gives the `replies` in order, and the app's own script answers in place of any that is missing. */
export async function startDesk(
  replies: (ScriptedReply | undefined)[] = [],
  files?: Parameters<typeof chatServer>[1],
) {
  const verdicts: ScriptedReply[] = [];
  const provider = await startProvider(
    (request) => (request.body.tools ? replies : verdicts).shift() ?? byKeywords(request),
  );
  const folder = await mkdtemp(join(tmpdir(), "fourgates-"));
  await cp(join(import.meta.dirname, "../policies"), folder, { recursive: true });
  const model = modelAt(provider.baseURL);
  const { guard, policies } = await loadGuard(judgeWith(model), folder);
  const effects: string[] = [];
  const office = backOffice(folder, (line) => effects.push(line));
  onTestFinished(async () => {
    metrics.disable();
    for (const policy of Object.values(policies)) policy.close();
    // A refresh that is under way still reads the folder.
    await Promise.allSettled(Object.values(policies).map((policy) => policy.refresh()));
    await Promise.all([provider.close(), rm(folder, { recursive: true })]);
  });
  const textsOf = (isKept: (request: ProviderRequest) => unknown) => () =>
    provider.requests.filter(isKept).map(({ text }) => text);
  return {
    app: chatServer({ model, guard, office, secret: randomUUID() }, files),
    folder,
    policies,
    /** Add to these to answer in place of the judge. */
    verdicts,
    /** The emails and credits. */
    effects,
    requests: provider.requests,
    toModel: textsOf(({ body }) => body.tools),
    toJudge: textsOf(({ body }) => !body.tools),
  };
}

/** The same, with its page, on a loopback port. */
export async function serveDesk(replies: (ScriptedReply | undefined)[]) {
  const desk = await startDesk(replies, await bundlePage());
  const server = serve({ fetch: desk.app.fetch, hostname: "127.0.0.1", port: 0 }) as Server;
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return { ...desk, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
