import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

interface Request {
  path: string;
  headers: IncomingHttpHeaders;
  body: unknown;
}

/** A body that is no string is sent as JSON. */
interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** A JSON service on a loopback port, such as a control plane. */
export async function serve(answer: (request: Request) => Reply | Promise<Reply>) {
  const requests: Request[] = [];
  const server = createServer((incoming, response) => {
    text(incoming)
      .then(async (sent) => {
        const request = {
          path: incoming.url ?? "",
          headers: incoming.headers,
          body: sent && JSON.parse(sent),
        };
        requests.push(request);
        const { status = 200, headers, body = {} } = await answer(request);
        response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
      })
      .catch((error) => response.destroy(error));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    server.closeAllConnections();
    await once(server.close(), "close");
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close,
    [Symbol.asyncDispose]: close,
  };
}
