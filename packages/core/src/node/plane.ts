import { readWithinLimit } from "./loaded.ts";

const ROOT = "/public/v1";

/** A FastAIAgent control plane. */
export class Plane {
  private readonly base: string;
  readonly #key: string;

  constructor(url: URL, apiKey = process.env.FASTAIAGENT_API_KEY) {
    if (url.username || url.password || url.search)
      throw new Error("the URL may hold no credentials and no query; pass the key as apiKey");
    this.base = url.origin + url.pathname.replace(/\/$/, "").replace(/\/public\/v1(?:\/policy)?$/, "");
    this.#key = apiKey?.trim() ?? "";
    if (this.#key === "") throw new Error("a plane needs a key; pass apiKey, or set FASTAIAGENT_API_KEY");
    // The error from `fetch` would quote it.
    if (!/^[ -~]+$/.test(this.#key))
      throw new Error("the key holds a character that no header can; copy it again");
  }

  /** Gets a route's JSON, or with a body, posts to it. */
  async request(route: string, signal: AbortSignal, body?: object): Promise<unknown> {
    const response = await fetch(`${this.base}${ROOT}${route}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { "x-api-key": this.#key, "content-type": "application/json", "user-agent": "fourgates" },
      redirect: "manual",
      signal,
    }).catch((error) => {
      throw new Error(`the plane didn't answer (${error.cause?.code ?? error.message}); check the URL`, {
        cause: error,
      });
    });
    const { status } = response;
    if (status !== 200 || !response.body) {
      await response.body?.cancel();
      const hint =
        status >= 300 && status < 400 ? "; the key follows no redirect, so give the final URL" : "";
      throw Object.assign(
        new Error(
          `the plane answered HTTP ${status}${status === 401 || status === 403 ? "; check the key" : hint}`,
        ),
        { status },
      );
    }
    const text = new TextDecoder().decode(await readWithinLimit(response.body));
    try {
      return JSON.parse(text);
    } catch {
      throw new Error("the plane's reply is not JSON; check the URL");
    }
  }
}
