// The engine: a child of the Python process, which speaks JSON lines on standard input and output.
import { createInterface } from "node:readline";
import { openChannel } from "./channel.ts";
import { openRun } from "./open-run.ts";
import { serve } from "./serve.ts";

const hear = serve(openChannel(), openRun);

createInterface({ input: process.stdin })
  .on("line", hear)
  .on("close", () => process.exit());
