import type { Assertion, Program, Step } from "./program.ts";

/** Symbols beside the code points. Python's `$` treats a newline that ends the text as the end. */
export const END = -1;
export const LAST_NEWLINE = -2;

/** What an assertion needs to know of a neighbouring character. */
type Neighbour = "edge" | "newline" | "lastNewline" | "asciiWord" | "word" | "other";

/** What Python's `regex` package counts as `\w`. */
export const WORD_CLASS = String.raw`\p{L}\p{M}\p{Nd}\p{Nl}\p{Pc}\u200c\u200d`;
const WORD = new RegExp(`[${WORD_CLASS}]`, "u");

function neighbour(symbol: number): Neighbour {
  if (symbol === END) return "edge";
  if (symbol === LAST_NEWLINE) return "lastNewline";
  if (symbol === 10) return "newline";
  if (!WORD.test(String.fromCodePoint(symbol))) return "other";
  return symbol < 128 ? "asciiWord" : "word";
}

const isWord = (side: Neighbour) => side === "word" || side === "asciiWord";
const endsLine = (side: Neighbour) => side === "edge" || side === "newline" || side === "lastNewline";

const HOLDS: Record<Assertion, (before: Neighbour, after: Neighbour) => boolean> = {
  textStart: (before) => before === "edge",
  textEnd: (_, after) => after === "edge",
  lineStart: (before) => endsLine(before),
  lineEnd: (_, after) => endsLine(after),
  textEndOrLastNewline: (_, after) => after === "edge" || after === "lastNewline",
  wordEdge: (before, after) => isWord(before) !== isWord(after),
  notWordEdge: (before, after) => isWord(before) === isWord(after),
  asciiWordEdge: (before, after) => (before === "asciiWord") !== (after === "asciiWord"),
  notAsciiWordEdge: (before, after) => (before === "asciiWord") === (after === "asciiWord"),
};

export interface State {
  /** The steps of the live threads: the oldest first, and among equals the preferred first. */
  readonly threads: readonly number[];
  readonly before: Neighbour;
  /** False once a match has been seen: no later start can beat it. */
  readonly searching: boolean;
  readonly ascii: (Move | undefined)[];
  others?: Map<number, Move>;
}

/** Stands for the thread that starts at the symbol being read. */
export const NEW_THREAD = -1;

export interface Move {
  readonly to: State;
  /** For each thread of `to`, the thread that it continues. */
  readonly parents: readonly number[];
  /** The thread that matched just before the symbol, if one did. */
  readonly matched: number | undefined;
}

/** The cache is dropped when it holds this many array slots, which is some tens of megabytes at most. */
const CACHE_SIZE = 1 << 20;

/**
 * A pattern as a deterministic automaton, built as the text needs it. Whole texts, masks and streams all
 * step through this one machine, so they cannot disagree about what matches.
 */
export class Automaton {
  private states = new Map<string, State>();
  private size = 0;
  private readonly visited: Float64Array;
  private visit = 0;
  private first: State | undefined;

  constructor(private readonly program: Program) {
    this.visited = new Float64Array(program.steps.length);
  }

  /** The state in which a search begins, after `previous` or at the start of the text. */
  start(previous = END): State {
    if (previous !== END) return this.intern([], neighbour(previous), true);
    this.first ??= this.intern([], "edge", true);
    return this.first;
  }

  move(state: State, symbol: number): Move {
    const isAscii = symbol >= 0 && symbol < 128;
    let move = isAscii ? state.ascii[symbol] : state.others?.get(symbol);
    if (move) return move;
    move = this.compute(state, symbol);
    if (isAscii) state.ascii[symbol] = move;
    else {
      state.others ??= new Map();
      state.others.set(symbol, move);
    }
    return move;
  }

  private compute(state: State, symbol: number): Move {
    const after = neighbour(symbol);
    const codePoint = symbol === LAST_NEWLINE ? 10 : symbol;
    const threads = new Map<number, number>();
    let matched: number | undefined;
    this.visit++;
    const count = state.threads.length + (state.searching ? 1 : 0);
    for (let index = 0; index < count && matched === undefined; index++) {
      const parent = index < state.threads.length ? index : NEW_THREAD;
      const stack = [state.threads[index] ?? this.program.start];
      for (let at = stack.pop(); at !== undefined && matched === undefined; at = stack.pop()) {
        if (this.visited[at] === this.visit) continue;
        this.visited[at] = this.visit;
        const step = this.program.steps[at] as Step;
        if (step.kind === "match") matched = parent;
        else if (step.kind === "jump") stack.push(...step.next.toReversed());
        else if (step.kind === "assert") {
          if (HOLDS[step.assertion](state.before, after)) stack.push(step.next);
        } else if (symbol !== END && step.accepts(codePoint) && !threads.has(step.next)) {
          threads.set(step.next, parent);
        }
      }
    }
    this.size += threads.size + 16;
    const to = this.intern([...threads.keys()], after, state.searching && matched === undefined);
    return { to, parents: [...threads.values()], matched };
  }

  private intern(threads: number[], before: Neighbour, searching: boolean): State {
    if (this.size > CACHE_SIZE) {
      this.states = new Map();
      this.first = undefined;
      this.size = 0;
    }
    const key = `${before} ${searching} ${threads}`;
    let state = this.states.get(key);
    if (!state) {
      state = { threads, before, searching, ascii: new Array(128) };
      this.states.set(key, state);
      this.size += threads.length + 128;
    }
    return state;
  }
}
