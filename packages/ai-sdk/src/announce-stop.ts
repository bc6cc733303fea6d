import type { LanguageModelGate } from "@fourgates/core/adapter";
import type { Part } from "./shapes.ts";

const ENDINGS = new Set(["finish-step", "finish", "abort", "error"]);

/**
 * Adds a transform that puts the run's stop into the stream as one error part. It goes last, so that no
 * transform of the caller's can drop that part.
 */
export function announceStop(transforms: unknown, modelGate: LanguageModelGate): unknown[] {
  // Version 7 makes a transform anew for each retry.
  let isAnnounced = false;
  function announce(controller: TransformStreamDefaultController<Part>): void {
    if (!modelGate.error || isAnnounced) return;
    isAnnounced = true;
    controller.enqueue({ type: "error", error: modelGate.error });
  }
  const ours = () =>
    new TransformStream<Part, Part>({
      transform(part, controller) {
        // The SDK may refuse the reply, as it does if the tool choice requires a call.
        if (part.type === "error") modelGate.hasReplied = false;
        const leadsToReply = part.type === "finish-step" && modelGate.awaitsReply;
        if (!modelGate.error || !ENDINGS.has(part.type) || leadsToReply) return controller.enqueue(part);
        announce(controller);
        // Any other error is a result of the stop, such as a tool choice that the cut reply didn't meet.
        if (part.type === "error") return;
        controller.enqueue(part.type === "abort" ? part : { ...part, finishReason: "error" });
      },
      flush: announce,
    });
  return [transforms ?? [], ours].flat();
}
