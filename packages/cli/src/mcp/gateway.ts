// Carries messages between the host, on our standard input and output, and the server.
import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@fourgates/core/internal";
import { plain } from "../terminal.ts";
import { drained, linesOf, messagesIn, writeLine } from "./lines.ts";
import type { ServerProcess } from "./server-process.ts";

export interface Transport {
  send(message: object): Promise<void>;
  onmessage?(message: object): void;
  onerror?(error: unknown): void;
  onclose?(): void;
}

const PARSE_ERROR = { jsonrpc: "2.0", id: null, error: { code: -32700, message: "Parse error" } };
/** A process that has left the server's group may keep its output open. */
const LAST_OUTPUT_MS = 2000;

const complain = (error: unknown) => console.error(`fourgates: ${plain(messageOf(error))}`);

/** For a message that can't be handed on, as when it is nested too deeply. */
function refuse({ id, method }: { id?: unknown; method?: unknown }, cause: unknown): void {
  complain(cause);
  const error = { code: -32603, message: "Fourgates could not hand this request on." };
  if (id !== undefined && method !== undefined) writeLine(process.stdout, { jsonrpc: "2.0", id, error });
}

/** Runs until the server has exited, and gives its exit code. */
export async function relay(server: ServerProcess, guarded: (bare: Transport) => Transport): Promise<number> {
  const { stdin, stdout } = server.child;
  const bare: Transport = { send: async (message) => writeLine(stdin, message) };
  const transport = guarded(bare);
  transport.onmessage = (message) => writeLine(process.stdout, message);
  transport.onerror = complain;
  // The transport takes the end that makes the first request for the host, so the server waits for that.
  let early: object[] | undefined = [];

  async function readHost(): Promise<void> {
    const sending = new Set<Promise<unknown>>();
    for await (const line of linesOf(process.stdin, "The host")) {
      const messages = messagesIn(line);
      if (!messages) writeLine(process.stdout, PARSE_ERROR);
      for (const message of messages ?? []) {
        const sent: Promise<unknown> = transport
          .send(message)
          .catch((error) => refuse(message, error))
          .then(() => sending.delete(sent));
        sending.add(sent);
        if (!early || !("id" in message && "method" in message)) continue;
        for (const held of early) bare.onmessage?.(held);
        early = undefined;
      }
    }
    // A call may wait for an approval that can't come now.
    await Promise.race([Promise.all(sending), delay(LAST_OUTPUT_MS)]);
    server.endInput();
  }

  async function readServer(): Promise<void> {
    for await (const line of linesOf(stdout, "The server")) {
      const messages = messagesIn(line);
      if (!messages)
        complain(
          `the server wrote a line of ${line.length} characters that is no MCP message; it was left out`,
        );
      for (const message of messages ?? [])
        if (early) early.push(message);
        else bare.onmessage?.(message);
      await drained(process.stdout);
    }
  }

  const reading = readServer();
  const code = await new Promise<number>((resolve, reject) => {
    for (const work of [readHost(), reading]) work.catch(reject);
    server.exited.then(resolve, reject);
  });
  await Promise.race([reading, delay(LAST_OUTPUT_MS)]);
  await new Promise<void>((resolve) => {
    transport.onclose = resolve;
    bare.onclose?.();
  });
  return code;
}
