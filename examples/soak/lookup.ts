import { z } from "zod";

export const LOOKUP = {
  name: "lookup",
  description: "Looks up a tenant's order.",
  schema: z.object({ tenant: z.string(), query: z.string() }),
};
