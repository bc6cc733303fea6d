import { atGates, createGuard, noPii, noSecrets } from "@fourgates/core";

export const guard = createGuard(atGates([noSecrets(), noPii({ entities: ["ssn", "credit_card"] })]));
