import { z } from "zod";
import type { Setup } from "../../conformance/soak/driver.ts";

const schema = z.object({ query: z.string() });

/** The tools of a setup, with what each framework asks of a tool. */
export const described = (tools: Setup["tools"]) =>
  Object.entries(tools).map(([name, run]) => ({ name, description: `The ${name} tool.`, schema, run }));
