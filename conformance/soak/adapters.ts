import type { Position } from "@fourgates/core";
import { GATES } from "../src/cases/scenes.ts";
import { FORMATS } from "../src/provider.ts";
import type { Setup } from "./driver.ts";
import type { Kind } from "./kinds.ts";

export const FEATURES = ["masks", "placeholders", "replies", "flow rules", "sentences"] as const;
export type Feature = (typeof FEATURES)[number];

/** What the soak asks of an adapter. It leaves out only what the adapter's manual page says it can't do. */
interface Abilities {
  /** Its runs in each 1,000. A framework that takes more CPU time for a run gets fewer. */
  share: number;
  formats: readonly Setup["format"][];
  features: readonly Feature[];
  masksAt: readonly Position[];
  plays(kind: Kind): boolean;
}

const EVERYTHING = { formats: FORMATS, features: FEATURES, masksAt: GATES, plays: () => true };

const needsModel = ({ calls, secretAt, provider, reader }: Kind) =>
  !calls || secretAt === "output" || provider !== undefined || reader !== undefined;

const TABLE = {
  "ai-sdk": { ...EVERYTHING, share: 130 },
  langchain: { ...EVERYTHING, share: 65 },
  mastra: { ...EVERYTHING, share: 45 },
  "openai-agents": { ...EVERYTHING, share: 100 },
  proxy: { ...EVERYTHING, share: 58, features: ["masks", "sentences"], masksAt: ["tool_result"] },
  mcp: {
    share: 600,
    formats: ["client", "server"],
    features: ["masks", "flow rules"],
    masksAt: ["tool_call", "tool_result"],
    plays: (kind) => !needsModel(kind),
  },
  crewai: {
    ...EVERYTHING,
    share: 2,
    features: ["flow rules", "sentences"],
    masksAt: [],
    // CrewAI has no way to abort a run.
    plays: ({ aborts, reader }) => !aborts && !reader,
  },
} satisfies Record<string, Abilities>;

export type AdapterName = keyof typeof TABLE;
export const ABILITIES: Record<AdapterName, Abilities> = TABLE;
export const ADAPTERS = Object.keys(TABLE) as AdapterName[];
