import { tool } from "@langchain/core/tools";
import { z } from "zod";

const ORDERS: Record<string, object> = {
  "1001": { status: "shipped", arrives: "Friday" },
  "1002": { status: "held", note: "Identity check, SSN 123-45-6789" },
};

export const lookupOrder = tool(({ order }) => ORDERS[order] ?? { status: "unknown" }, {
  name: "lookupOrder",
  description: "Looks up an order by its number.",
  schema: z.object({ order: z.string() }),
});
