import { AsyncLocalStorage } from "node:async_hooks";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { serve as serveHttp } from "@fourgates/conformance/serve";
import { GuardrailBlockedError } from "@fourgates/core";
import { Run } from "@fourgates/core/adapter";
import { trace } from "@opentelemetry/api";
import { serve } from "../src/serve.ts";

function errorOf({ stop, error, message }) {
  if (!stop) return Object.assign(new Error(message), { name: error });
  const rule = { name: stop.guardrail_name, position: stop.position, action: stop.action };
  const result = { errored: stop.errored, reasonCode: stop.reason_code, policyVersion: stop.policy_version };
  // The suite knows this option by its TypeScript name.
  const advice = message.replace("except_tools", "exceptTools");
  return new GuardrailBlockedError(advice, rule, [result], { messageIndex: stop.message_index });
}

/** Starts `worker.py`, and gives the function that plays a scene in it. */
export async function startPython() {
  const scenes = new Map();
  const ready = Promise.withResolvers();
  const callbacks = await serveHttp(async ({ body: { scene, what, text, name, query } }) => {
    if (what === "ready") ready.resolve(text);
    else if (what !== "tool") scenes.get(scene)[what](text);
    else {
      const running = (async () => scenes.get(scene).tools[name]({ query }))();
      return {
        body: await running.then(
          (result) => ({ result }),
          ({ message }) => ({ error: message }),
        ),
      };
    }
    return {};
  });
  const engine = createServer({ noDelay: true }, (socket) => {
    const openRun = async ({ policy }) => {
      const { inScope, guard } = scenes.get(basename(policy));
      return inScope(() => new Run(guard));
    };
    createInterface({ input: socket }).on(
      "line",
      serve((message) => socket.write(`${JSON.stringify(message)}\n`), openRun),
    );
  });
  await once(engine.listen(0, "127.0.0.1"), "listening");
  const words = [join(import.meta.dirname, "worker.py"), callbacks.url, engine.address().port];
  const env = { ...process.env, PYTHONPATH: join(import.meta.dirname, "..") };
  const worker = spawn(process.env.CREWAI_PYTHON, words, { env, stdio: ["pipe", "ignore", "ignore"] });
  worker.on("exit", () => ready.reject(new Error("worker.py has exited")));
  const url = await ready.promise;

  async function play(scene, way, format) {
    const id = crypto.randomUUID();
    scenes.set(id, { ...scene, inScope: AsyncLocalStorage.snapshot() });
    const { baseURL, system, messages, tools, guard, webSearch } = scene;
    const body = JSON.stringify({
      id,
      way,
      format,
      webSearch,
      baseURL,
      system,
      messages,
      tools: Object.keys(tools),
      isGuarded: Boolean(guard),
    });
    const reply = await (await fetch(url, { method: "POST", body })).json();
    // The soak plays its scenes here too, and measures the heap.
    scenes.delete(id);
    callbacks.requests.length = 0;
    // Those that Python put into the trace of its caller go into the trace of ours.
    for (const [name, attributes, message] of reply.spans.filter(([name]) => name.startsWith("guardrail."))) {
      trace.getTracer("python").startSpan(name, { attributes }).setStatus({ code: 2, message }).end();
    }
    for (const event of reply.heard) scene.see(event);
    if (reply.message !== undefined) throw errorOf(reply);
    if (!way.includes("stream")) scene.read(reply.answer);
    return reply.answer;
  }

  async function stop() {
    worker.stdin.end();
    engine.close();
    await callbacks.close();
  }
  return { play, stop };
}
