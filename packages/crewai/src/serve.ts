import { AsyncLocalStorage } from "node:async_hooks";
import { type GuardOptions, GuardrailBlockedError } from "@fourgates/core";
import type { Run } from "@fourgates/core/adapter";
import { advice } from "@fourgates/core/internal";
import { Gates } from "./gates.ts";
import type { Opening } from "./open-run.ts";
import { PYTHON_ADVICE } from "./python-advice.ts";
import { Records } from "./records.ts";

/** The Python side has the same number, and refuses an engine with another. */
const PROTOCOL = 2;

type Operation = Exclude<keyof Gates, "run">;

interface Request extends Opening {
  id: number;
  run: number;
  op: Operation | "ping" | "open" | "approval";
  canApprove: boolean;
  shadow: boolean;
  approved: unknown;
}

function faultOf(error: unknown): object {
  const stop = GuardrailBlockedError.find(error);
  const message = Object(stop ?? error).message ?? String(error);
  return stop ? { stop: { ...stop, message } } : { error: message };
}

/** Greets Python, and gives the function that answers each of its lines. */
export function serve(
  send: (message: object) => void,
  openRun: (opening: Opening, options: GuardOptions) => Promise<Run>,
) {
  const runs = new Map<number, { gates: Gates; records: Records }>();
  const approvals = new Map<number, (approved: unknown) => void>();
  const asking = new AsyncLocalStorage<number>();

  /** The question goes to the thread that is waiting for this request. */
  function approve(approval: object): Promise<boolean> {
    const id = asking.getStore() as number;
    send({ id, approval });
    return new Promise((resolve) => approvals.set(id, resolve as (approved: unknown) => void));
  }

  async function open(request: Request): Promise<object> {
    const records = new Records();
    const run = await openRun(request, {
      onFiring: records.onFiring,
      shadow: request.shadow,
      ...(request.canApprove && { approve }),
    });
    runs.set(request.run, { gates: new Gates(run, { tracer: records.tracer }), records });
    return { awaitsAnswer: run.needs("held answer"), followsFlow: run.needs("flow labels") };
  }

  async function answer(request: Request): Promise<void> {
    const { id, op } = request;
    const known = runs.get(request.run);
    if (op === "end") runs.delete(request.run);
    const work = () => {
      if (op === "ping") return null;
      if (op === "open") return open(request);
      if (!known) throw new Error("the run has ended");
      if (op !== "end") known.gates.run.throwIfStopped();
      return known.gates[op as Operation](request as never);
    };
    let reply: object;
    try {
      reply = { ok: (await (op === "call" ? asking.run(id, work) : work())) ?? null };
    } catch (error) {
      reply = faultOf(error);
    }
    send({ id, ...reply, records: known?.records.take() ?? [] });
  }

  Object.assign(advice, PYTHON_ADVICE);
  send({ engine: "fourgates", protocol: PROTOCOL });
  return (line: string): void => {
    const request: Request = JSON.parse(line);
    if (request.op !== "approval") void answer(request);
    else {
      approvals.get(request.id)?.(request.approved);
      approvals.delete(request.id);
    }
  };
}
