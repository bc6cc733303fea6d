import type { LanguageModelGate } from "@fourgates/core/adapter";

/** The SDK calls these when a run's last tool was stopped, as if it had succeeded. */
export function muteEndings(
  options: Readonly<Record<string, unknown>>,
  modelGate: LanguageModelGate,
): object {
  const callbacks = ["onEnd", "onFinish"].flatMap((name) => {
    const callback = options[name];
    if (typeof callback !== "function") return [];
    return [[name, (event: unknown) => (modelGate.error ? undefined : callback(event))]];
  });
  return Object.fromEntries(callbacks);
}

/** Ends in the run's stop, whether the SDK swallowed it or wrapped it in an error of its own. */
export async function settleGenerated<T>(
  generate: () => PromiseLike<T>,
  modelGate: LanguageModelGate,
): Promise<T> {
  const { run } = modelGate;
  try {
    const result = await generate();
    modelGate.throwIfFailed();
    return run.link(result);
  } catch (error) {
    throw run.link(run.stopOr(error));
  }
}
