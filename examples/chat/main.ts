import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { deskGuard } from "../desk/guard.ts";
import { deskTools } from "../desk/tools.ts";
import { chooseModel } from "./model.ts";
import { chatServer } from "./server.ts";

const USAGE = `Usage: corepack pnpm chat [--port NUMBER]

Serves a chat page on 127.0.0.1, at --port, PORT or 3000. Port 0 takes any free one.
The replies are scripted, unless OPENAI_API_KEY is set. Then OPENAI_BASE_URL and OPENAI_MODEL are read too.`;

function refuse(why: string): never {
  console.error(`${why}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    const options = { port: { type: "string" }, help: { type: "boolean" } } as const;
    return parseArgs({ options, args: process.argv.slice(2).filter((word) => word !== "--") }).values;
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { help, port = process.env.PORT || "3000" } = readArguments();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) refuse(`The port must be from 0 to 65535, not "${port}".`);

// The secret ends with the process, and with it every approval, so the claims needn't last longer.
const secret = randomBytes(32).toString("hex");
const claims = mkdtempSync(join(tmpdir(), "fourgates-chat-"));
process.on("exit", () => rmSync(claims, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));

const model = await chooseModel(process.env);
const tools = deskTools((name) => console.log(`Tool ran: ${name}`));
const server = await chatServer({ model, tools, secret, guard: deskGuard(claims) });
try {
  await once(server.listen(Number(port), "127.0.0.1"), "listening");
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(
    code === "EADDRINUSE" ? `Port ${port} is taken. Choose another with --port or PORT.` : message,
  );
  process.exit(1);
}
console.log(`Chat at http://127.0.0.1:${(server.address() as AddressInfo).port} (model: ${model.modelId})`);
