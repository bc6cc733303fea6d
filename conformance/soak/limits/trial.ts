/** One try at a limit, in a process of its own. */
export interface Trial {
  name: string;
  /** What `run` must give, or the message of what it throws. */
  expects: RegExp;
  /** The time in which it must do so. */
  withinSeconds: number;
  /** The heap that it is known to need, where the cap is too small. The docs state each. */
  needsMiB?: number;
  /** It only waits, so it may run beside the others. */
  isIdle?: boolean;
  run(): Promise<string>;
}

export const MI = 2 ** 20;

export const PROSE = "The order left our depot on Monday, and should be with you soon. ";

/** A flat string, as one from a socket is. */
export const filled = (unit: string, length: number) =>
  Buffer.alloc(length, unit, "latin1").toString("latin1");

/** The adapters whose limits are tried. */
export const ADAPTERS = ["ai-sdk", "langchain", "proxy"] as const;
