import { type Automaton, NEW_THREAD, type State } from "./automaton.ts";

/** A place in a text: the automaton's state there, and the offset at which each live thread began. */
export class Cursor {
  private starts: number[] = [];
  private spare: number[] = [];

  constructor(
    private readonly automaton: Automaton,
    public state: State = automaton.start(),
    public offset = 0,
  ) {}

  /** Reads one symbol. If a match ended just before it, gives that match's start. */
  step(symbol: number): number | undefined {
    const { to, parents, matched } = this.automaton.move(this.state, symbol);
    const start = matched === undefined ? undefined : this.startOf(matched);
    const starts = this.spare;
    for (let thread = 0; thread < parents.length; thread++) {
      starts[thread] = this.startOf(parents[thread] as number);
    }
    this.spare = this.starts;
    this.starts = starts;
    this.state = to;
    this.offset += symbol > 0xffff ? 2 : 1;
    return start;
  }

  /** How many characters back the oldest live thread began. */
  held(): number {
    return this.state.threads.length === 0 ? 0 : this.offset - this.startOf(0);
  }

  copy(): Cursor {
    const copy = new Cursor(this.automaton, this.state, this.offset);
    copy.starts = this.starts.slice();
    return copy;
  }

  private startOf(thread: number): number {
    return thread === NEW_THREAD ? this.offset : (this.starts[thread] as number);
  }
}
