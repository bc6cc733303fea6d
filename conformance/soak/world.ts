import { type Plan, planOf } from "./plan.ts";
import { Tally } from "./tally.ts";
import { runsIn } from "./texts.ts";

/** What the server, the tool and the judge need of a run that is under way. */
export interface Live {
  abort(): void;
  /** Settles when its reader has ended or left. */
  over: Promise<void>;
  requests: number;
}

/** What the parts of one soak share. */
export class World {
  readonly tally = new Tally();
  readonly live = new Map<number, Live>();
  /** Never aborted. */
  readonly shutdown = new AbortController();

  constructor(readonly seed: number) {}

  /** The plan of the run that a text names. A text that names two has crossed them. */
  planIn(text: string): Plan {
    const [id] = runsIn(text);
    if (id === undefined) throw new Error(`This text names no run: ${text}`);
    this.expectOnly(id, text, "one text");
    return planOf(this.seed, id);
  }

  expectOnly(id: unknown, text: string, where: string): void {
    for (const other of runsIn(text)) {
      if (other !== id)
        this.tally.fault("crossed contexts", planOf(this.seed, other), `met run ${id} in ${where}`);
    }
  }
}
