import { createGuard } from "@fourgates/core";
import { loadPolicy } from "@fourgates/core/node";

export const guard = createGuard(await loadPolicy(new URL("policy.yaml", import.meta.url)));
