import type { Stop } from "@fourgates/ai-sdk/client";

export function StopNotice({ stop: { guardrailName, position } }: { stop: Stop }) {
  return (
    <div role="alert" className="card stop">
      <strong>
        Stopped by <code>{guardrailName}</code> at the <code>{position}</code> gate
      </strong>
      <p>{position === "input" ? "Your message" : "The reply"} was dropped. You can carry on.</p>
    </div>
  );
}
