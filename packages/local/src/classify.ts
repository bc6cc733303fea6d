import { parseStrictly, strictObject } from "@fourgates/core/adapter/internal";
import { CannotCheck } from "@fourgates/core/internal";
import * as z from "zod/mini";
import { modelFor } from "./model.ts";
import { commonOptions, type ModelFunction, type ModelOptions, modelFunction } from "./options.ts";
import { bySentence, overlapping } from "./windows.ts";
import type { Results } from "./worker/messages.ts";

interface ClassifyOptions extends ModelOptions {
  /** One of the model's labels, in any case. `toxic` by default. */
  label?: string;
  /** The score at which a text fails. 0.5 by default. */
  threshold?: number;
  /** How much the model reads at once: a `sentence`, by default, or a `passage` of up to 1,500 characters. */
  window?: "sentence" | "passage";
}

interface Classified {
  passed: boolean;
  message: string;
  /** The label's highest score in any window of the text. */
  score: number;
  threshold: number;
}

const optionsSchema = strictObject({
  ...commonOptions({ model: "Xenova/toxic-bert", threshold: 0.5 }),
  label: z._default(
    z.string().check(z.trim(), z.minLength(1, "expected one of the model's labels")),
    "toxic",
  ),
  window: z._default(z.enum(["sentence", "passage"]), "sentence"),
});

/** Harmless text around an insult lowers its score, but some classes show only over several sentences. */
const WINDOWS = {
  sentence: (text: string) => bySentence(text, 400, 100),
  passage: (text: string) => overlapping({ text, start: 0 }, 1500, 300),
};

/**
 * A `fn` that fails a text when a label's score reaches the threshold, on a text classifier that runs in a worker thread.
 * The default model is `Xenova/toxic-bert`. A mistyped option throws a TypeError. If the model can't run, or has no such
 * label, the rule is errored.
 *
 * @example
 * guardrail({ name: "civil", fn: classify() });
 * guardrail({ name: "threats", position: "input", fn: classify({ label: "threat", threshold: 0.3 }) });
 */
export function classify(options: ClassifyOptions = {}): ModelFunction<Classified> {
  const settings = parseStrictly(optionsSchema, options, "classify");
  const { label, threshold } = settings;
  const model = modelFor("classes", settings.model);

  function scoreIn(scores: Results["classes"]): number {
    const own = scores.find((each) => each.label.toLowerCase() === label.toLowerCase());
    if (own) return own.score;
    const labels = scores.map((each) => each.label).join(", ");
    throw new CannotCheck(
      `the model ${model.source.name} has no label "${label}"; set label to one of ${labels}`,
    );
  }

  return modelFunction(
    async (text, signal) => {
      let score = 0;
      await model.read(WINDOWS[settings.window](text), settings, signal, (scores) => {
        score = Math.max(score, scoreIn(scores));
      });
      const message = `Scored ${score} for ${label}, against a threshold of ${threshold}`;
      return { passed: score < threshold, message, score, threshold };
    },
    {
      type: "classify",
      covers: /^toxic$/i.test(label) ? [label, "toxicity"] : [label],
      load: async () => void scoreIn(await model.load(settings)),
    },
  );
}
