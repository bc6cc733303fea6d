import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { judgeWith } from "@fourgates/ai-sdk";
import { serve } from "@hono/node-server";
import { bundlePage } from "./bundle.ts";
import { loadGuard } from "./guard.ts";
import { chooseModel } from "./model.ts";
import { chatServer } from "./server.ts";
import { backOffice } from "./stand-ins/back-office.ts";

const USAGE = `Usage: corepack pnpm chat [--port NUMBER] [--data FOLDER]

Serves a chat page on 127.0.0.1, at --port, PORT or 3000. Port 0 takes any free one.
The credits and the secret that signs approvals are kept in --data, or in examples/chat/data.
The replies are scripted, unless OPENAI_API_KEY is set. Then OPENAI_BASE_URL and OPENAI_MODEL are read too.`;

function refuse(why: string): never {
  console.error(`${why}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    const options = {
      port: { type: "string" },
      data: { type: "string" },
      help: { type: "boolean" },
    } as const;
    return parseArgs({ options, args: process.argv.slice(2).filter((word) => word !== "--") }).values;
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { help, port = process.env.PORT || "3000", data = join(import.meta.dirname, "data") } = readArguments();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) refuse(`The port must be from 0 to 65535, not "${port}".`);

/** It is kept, so that an approval which was asked for before a restart still counts after it. */
function secretIn(folder: string): string {
  const file = join(folder, "approval-secret");
  mkdirSync(folder, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString("hex"), { mode: 0o600 });
  return readFileSync(file, "utf8");
}

try {
  const model = await chooseModel(process.env);
  const { guard } = await loadGuard(judgeWith(model));
  const desk = { model, guard, secret: secretIn(data), office: backOffice(data, console.log) };
  const { fetch } = chatServer(desk, await bundlePage());
  const server = serve({ fetch, hostname: "127.0.0.1", port: Number(port) });
  await once(server, "listening");
  console.log(`Chat at http://127.0.0.1:${(server.address() as AddressInfo).port} (model: ${model.modelId})`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(
    code === "EADDRINUSE" ? `Port ${port} is taken. Choose another with --port or PORT.` : message,
  );
  process.exit(1);
}
