import { join } from "node:path";
import { createGuard, type Judge } from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";

/** One guard for all tenants. A file that is edited is in force within a second, unless it has a mistake. */
export async function loadGuard(judge: Judge, folder = join(import.meta.dirname, "policies")) {
  const load = (file: string) => loadPolicy(join(folder, file), { refreshMs: 1000 });
  const policies = { north: await load("north.yaml"), south: await load("south.yaml") };

  // A tenant that has no policy stops the run.
  const guard = createGuard(({ tenant }) => policies[tenant as keyof typeof policies], {
    judge,
    labels: ({ tenant }) => ({ tenant }),
    reply: "Sorry, a safety check stopped me there. Is there anything else that I can do?",
  });
  return { guard, policies };
}
