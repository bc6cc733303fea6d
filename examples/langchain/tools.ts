import { tool } from "@langchain/core/tools";
import { z } from "zod";
import { findOrder } from "../orders.ts";

export const lookupOrder = tool(findOrder, {
  name: "lookupOrder",
  description: "Looks up an order by its number.",
  schema: z.object({ order: z.string() }),
});
