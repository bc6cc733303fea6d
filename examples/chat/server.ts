import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { startMetrics } from "./metrics.ts";
import { readMessages } from "./read-messages.ts";
import { chat, type Desk } from "./route.ts";
import { sessionOf } from "./stand-ins/sign-in.ts";

const MAX_BODY_KIB = 256;

/** Serves the chat route, the metrics, and the page's files by their paths. */
export function chatServer(desk: Desk, files = new Map<string, { type: string; body: string }>()) {
  const readMetrics = startMetrics();
  const app = new Hono();

  // Otherwise a site that points its own name at loopback could spend the key.
  app.use(async (c, next) =>
    ["127.0.0.1", "localhost"].includes(new URL(c.req.url).hostname)
      ? next()
      : c.text("Open this page at 127.0.0.1 or localhost.", 403),
  );
  app.use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"], imgSrc: ["data:"] } }));

  app.post(
    "/api/chat",
    bodyLimit({
      maxSize: MAX_BODY_KIB * 1024,
      onError: (c) => c.text(`The conversation is over ${MAX_BODY_KIB} KiB. Start a new chat.`, 413),
    }),
    async ({ req: { raw } }) => chat(desk, sessionOf(raw), await readMessages(raw), raw.signal),
  );
  app.get("/metrics", async (c) => c.text(await readMetrics()));
  for (const [path, { type, body }] of files)
    app.get(path, (c) => c.body(body, 200, { "content-type": `${type}; charset=utf-8` }));
  return app;
}
