import { closeSync, openSync, writeFileSync } from "node:fs";

/** Moves the channel off descriptor 1, so that what a rule or its child prints can't get into it. */
function privateStdout(): number {
  let channel = 1;
  try {
    channel = openSync("/dev/fd/1", "w");
    closeSync(1);
    openSync("/dev/fd/2", "a");
  } catch {
    // Windows has no such files, and a socket can't be opened by one.
    if (channel !== 1) openSync("/dev/null", "w");
  }
  Object.defineProperty(process, "stdout", { value: process.stderr });
  return channel;
}

export function openChannel(): (message: object) => void {
  const channel = privateStdout();
  return (message) => writeFileSync(channel, `${JSON.stringify(message)}\n`);
}
