import { createGuard } from "@fourgates/core";
import { withGuardrails } from "@fourgates/proxy";
import { expectTypeOf, test } from "vitest";

const guard = createGuard([]);

class Desk {
  readonly name = "desk";
  ask = async (question: string) => ({ answer: question });
  guarded() {
    return withGuardrails(this, guard);
  }
}

test("an agent or a function keeps its type, and its methods are described with theirs", () => {
  const desk = withGuardrails(new Desk(), guard, { methods: { ask: { output: ({ answer }) => answer } } });
  expectTypeOf(desk).toEqualTypeOf<Desk>();
  expectTypeOf(withGuardrails((text: string) => text.length, guard)).toEqualTypeOf<
    (text: string) => number
  >();
  expectTypeOf(withGuardrails({ run: (text = "") => text }, guard).run()).toBeString();
  withGuardrails(
    {
      name: "desk",
      async run(text) {
        return text;
      },
    } satisfies { name: string; run(text: string): unknown },
    guard,
  );
  // @ts-expect-error
  withGuardrails(new Desk(), guard, { methods: { aks: "guard" } });
});

test("what has nothing to guard is refused", () => {
  // @ts-expect-error
  withGuardrails({}, guard);
  // @ts-expect-error
  withGuardrails({ name: "desk", tools: ["lookup"] }, guard);
  // @ts-expect-error
  withGuardrails(Promise.resolve(new Desk()), guard);
  // @ts-expect-error
  withGuardrails("desk", guard);
});

test("a wide or generic type compiles", () => {
  withGuardrails(new Desk() as object, guard);
  withGuardrails({} as Record<string, unknown>, guard);
  withGuardrails({} as { run?(text: string): string }, guard);
  withGuardrails({} as { run: object }, guard);
  withGuardrails(JSON.parse("{}"), guard);
  const wrap = <Agent extends object>(agent: Agent): Agent => withGuardrails(agent, guard);
  expectTypeOf(wrap(new Desk())).toEqualTypeOf<Desk>();
});
