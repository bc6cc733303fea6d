import { PassThrough } from "node:stream";
import { crewaiPython } from "../../scripts/crewai-python.ts";
import type { Scene } from "../src/adapter.ts";
import { FORMATS, startProvider } from "../src/provider.ts";
import type { Driver, Turn } from "./driver.ts";

/** The CrewAI tests' own worker. Its path is a value, since tests have no types. */
const WORKER = "../../packages/crewai/test/in-python.ts";

type Play = (scene: Partial<Scene>, way: string, format: string) => Promise<string>;

const ignore = () => {};

const sceneOf = ({ prompt, see }: Pick<Turn, "prompt" | "see">): Partial<Scene> => ({
  system: "Help.",
  messages: [{ role: "user", text: prompt }],
  webSearch: false,
  see,
});

/** Starts one Python process for all crews. A crew serves one run, and the engine serves all, in this process. */
export async function startCrewai(): Promise<Driver> {
  process.env.CREWAI_PYTHON ??= crewaiPython();
  const { play }: { play: Play } = await (await import(WORKER)).startPython();
  // CrewAI imports each client at its first use, which would count towards a run's time.
  await using provider = await startProvider(() => ({ text: "Fine." }));
  const warmUp = {
    ...sceneOf({ prompt: "Hi", see: ignore }),
    baseURL: provider.baseURL,
    tools: {},
    read: ignore,
  };
  for (const format of FORMATS) await play(warmUp, "kickoff", format);
  return ({ format, ...setup }) => {
    const kickoff = (way: string, turn: Turn, read: Scene["read"] = ignore) =>
      play({ ...sceneOf(turn), ...setup, read }, way, format);
    return {
      whole: (turn) => kickoff("kickoff", turn),
      async *stream(turn) {
        const texts = new PassThrough({ objectMode: true });
        const ending = kickoff("stream", turn, (text) => texts.write(text)).finally(() => texts.end());
        // It is awaited once all that came before it has been read.
        ending.catch(() => {});
        yield* texts;
        await ending;
      },
    };
  };
}
