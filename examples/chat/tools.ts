// No tool checks what it is given or what it gives back: that is the policy's job.
import { tool } from "ai";
import { z } from "zod";
import type { BackOffice } from "./stand-ins/back-office.ts";
import type { Customer } from "./stand-ins/sign-in.ts";

export const toolsFor = (customer: Customer, office: BackOffice) => ({
  lookUpAccount: tool({
    description: "Gives the customer's contact details, billing details and latest order.",
    inputSchema: z.object({}),
    execute: () => office.lookUpAccount(customer),
  }),
  readPage: tool({
    description: "Reads a help page.",
    inputSchema: z.object({ url: z.string() }),
    execute: ({ url }) => office.readPage(url),
  }),
  sendEmail: tool({
    description: "Sends an email.",
    inputSchema: z.object({ to: z.string(), text: z.string() }),
    execute: (email) => office.sendEmail(email),
  }),
  issueCredit: tool({
    description: "Credits the customer's account.",
    inputSchema: z.object({ usd: z.number().positive() }),
    // The approval's signature covers the call's id, so an approval that is sent again credits nothing more.
    execute: ({ usd }, { toolCallId }) => office.issueCredit(customer, usd, { idempotencyKey: toolCallId }),
  }),
});
