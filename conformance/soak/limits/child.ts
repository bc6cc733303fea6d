import { GuardrailBlockedError } from "@fourgates/core";
import { TRIALS } from "./trials.ts";

const trial = TRIALS.find(({ name }) => name === process.argv[2]);
if (!trial) throw new Error(`There is no trial named ${process.argv[2]}.`);
const started = performance.now();
const said = await trial.run().catch((error) => (GuardrailBlockedError.find(error) ?? error).message);
console.log(JSON.stringify({ said, seconds: (performance.now() - started) / 1000 }));
