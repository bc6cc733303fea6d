import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createGuard, toolPolicy } from "@fourgates/core";
import { z } from "zod";
import { ACCOUNTS } from "./tools.ts";

const policy = toolPolicy({
  version: "desk-1",
  context: z.object({ tenant: z.string() }),
  decide({ tool, arguments: given }, { tenant }) {
    if (tool === "readTicket" || tool === "searchHelp") return { action: "allow", reasonCode: "harmless" };
    const account = ACCOUNTS[String(given.account)];
    if (account?.tenant !== tenant) return { action: "block", reasonCode: "other_tenant" };
    if (tool === "readAccount") return { action: "allow", reasonCode: "own_tenant" };
    if (tool === "issueCredit") return { action: "ask", reasonCode: "moves_money" };
    if (tool !== "sendReply") return { action: "block", reasonCode: "unknown_tool" };
    return given.to === account.verifiedEmail
      ? { action: "allow", reasonCode: "verified_address" }
      : { action: "block", reasonCode: "unverified_address" };
  },
});

/** A folder stands in for a table with a unique key: of any number of processes, only one can create a file. */
export function deskGuard(claims: string) {
  return createGuard(policy, {
    claimApproval: ({ id }) =>
      writeFile(join(claims, Buffer.from(id).toString("hex")), "", { flag: "wx" }).then(
        () => true,
        () => false,
      ),
  });
}
