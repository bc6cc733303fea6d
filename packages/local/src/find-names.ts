import type { Match } from "@fourgates/core";
import { parseStrictly, strictObject } from "@fourgates/core/adapter/internal";
import { joinNames, mayBeInName, type Word } from "./join-names.ts";
import { modelFor } from "./model.ts";
import { commonOptions, type ModelFunction, type ModelOptions, modelFunction } from "./options.ts";
import { bySentence } from "./windows.ts";

interface FindNamesOptions extends ModelOptions {
  /** How sure the model must be of at least one word of a name. 0.6 by default. */
  threshold?: number;
}

const optionsSchema = strictObject(
  commonOptions({ model: "onnx-community/distilbert-NER-ONNX", threshold: 0.6 }),
);

const [WINDOW, OVERLAP] = [600, 80];

/**
 * A `find` for people's names, of kind `name`, on a token classifier that runs in a worker thread. The default model
 * is `onnx-community/distilbert-NER-ONNX`. A mistyped option throws a TypeError. If the model can't run, the rule is errored.
 *
 * @example
 * pseudonymize({ find: findNames() });
 * guardrail({ name: "names", action: "mask", find: findNames({ model: "./models/ner" }) });
 */
export function findNames(options: FindNamesOptions = {}): ModelFunction<Match[]> {
  const settings = parseStrictly(optionsSchema, options, "findNames");
  const model = modelFor("names", settings.model);
  return modelFunction(
    async (text, signal) => {
      const words: Word[] = [];
      // A sentence is read without those that follow it, so a stream's masks don't change once they are shown.
      await model.read(bySentence(text, WINDOW, OVERLAP), settings, signal, (scored, window) => {
        for (const { start, end, score } of scored)
          if (mayBeInName(score, settings.threshold))
            words.push({ start: window.start + start, end: window.start + end, score });
      });
      return joinNames(words, text, settings.threshold);
    },
    { type: "find_names", covers: ["name"], load: async () => void (await model.load(settings)) },
  );
}
