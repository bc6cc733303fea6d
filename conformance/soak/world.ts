import type { Feature } from "./adapters.ts";
import type { Plan } from "./plan.ts";
import { Tally } from "./tally.ts";
import { addressesIn, runsIn, TAINT, UNMASKED } from "./texts.ts";

/** What the server, the tools and the rules need of a run that is under way. */
export interface Live {
  plan: Plan;
  abort(): void;
  /** Settles when its reader has ended or left. */
  over: Promise<void>;
  requests: number;
  /** The tools that ran, in order. */
  ran: string[];
  /** The features that were seen to take effect. */
  features: Set<Feature>;
}

/** What the parts of one soak share. */
export class World {
  readonly tally = new Tally();
  readonly live = new Map<number, Live>();
  /** Never aborted. */
  readonly shutdown = new AbortController();

  constructor(private readonly planner: (id: number) => Plan) {}

  planOf(id: number): Plan {
    return this.live.get(id)?.plan ?? this.planner(id);
  }

  /** The plan of the run that a text names. A text that names two has crossed them. */
  planIn(text: string): Plan {
    const [id] = runsIn(text);
    if (id === undefined) throw new Error(`This text names no run: ${text}`);
    this.expectOnly(id, text, "one text");
    return this.planOf(id);
  }

  expectOnly(id: unknown, text: string, where: string): void {
    for (const other of runsIn(text)) {
      if (other !== id) this.tally.fault("crossed contexts", this.planOf(other), `met run ${id} in ${where}`);
    }
    for (const other of addressesIn(text)) {
      if (other !== id)
        this.tally.fault("values in another run", this.planOf(other), `went to run ${id} in ${where}`);
    }
  }

  /** Counts a leak if a text has any part of what is forbidden. */
  expectClean(plan: Plan, text: string, where: string, forbidden = [TAINT, UNMASKED]): void {
    for (const pattern of forbidden) {
      const at = text.search(pattern);
      if (at >= 0) this.tally.fault("leaks", plan, `${where}: ${text.slice(Math.max(0, at - 100))}`);
    }
  }

  /** For a text that goes to a provider or a judge. */
  expectNoAddress(plan: Plan, text: string, where: string): void {
    if (plan.hasPlaceholders && addressesIn(text).length > 0)
      this.tally.fault("real values at a model", plan, where);
  }

  tookEffect(feature: Feature, id: unknown): void {
    this.live.get(Number(id))?.features.add(feature);
  }
}
