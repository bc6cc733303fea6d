import { linkFirings } from "../engine/collect.ts";
import { type Guard, stateOf } from "../engine/guard.ts";
import { Ledger } from "../engine/ledger.ts";
import { passOwnGate } from "../engine/own-gate.ts";
import { shared } from "../engine/scope.ts";
import { inputSubject, type Message, type PlacedMessage, placeMessages } from "./messages.ts";

interface Screening {
  ledger: Ledger;
  texts: readonly string[];
  as: PlacedMessage["screened"];
}

const screenings = shared("screenings", () => new WeakMap<object, Screening>());

export interface Screened {
  /** For each message, the texts of its parts after any rewrite. Undefined for one that the gate didn't read. */
  texts: (readonly string[] | undefined)[];
  /** Lets a later run skip the input gate for a message, which it will know by an object that it holds. */
  vouchFor(index: number, token: object): void;
  link<T>(outcome: T): T;
}

/**
 * The input gate on its own, ahead of a run, so masks apply. `canRewrite` says whether the caller can put
 * a changed text back into that part of that message.
 */
export async function screenMessages(
  guard: Guard,
  messages: readonly Message[],
  canRewrite: (message: number, part: number) => boolean,
): Promise<Screened> {
  const ledger = new Ledger(stateOf(guard));
  const subjects = placeMessages(messages).map((message, index) => {
    const subject = inputSubject(message);
    const write = (value: unknown) =>
      [value].flat().every((text, part) => text === message.texts[part]?.text || canRewrite(index, part));
    // It only answers, so a shadow rule's copy keeps it.
    return subject && { ...subject, write, detach() {} };
  });
  await passOwnGate(
    ledger,
    "input",
    subjects.flatMap((subject) => subject ?? []),
  );
  const texts = subjects.map((subject) => subject && ([subject.value].flat() as string[]));
  return {
    texts,
    vouchFor(index, token) {
      screenings.set(token, {
        ledger,
        texts: texts[index] ?? [],
        as: subjects[index]?.kind === "past" ? "past" : "new",
      });
    },
    link: (outcome) => linkFirings(outcome, ledger.settled),
  };
}

/**
 * How `screenMessages` passed exactly these texts, with this run's rules and context. It goes by the
 * identity of an object on the server, which no client can send.
 */
export function screeningOf(ledger: Ledger, { texts, tokens = [] }: Message): PlacedMessage["screened"] {
  const screening = tokens.map((token) => screenings.get(token as object)).find(Boolean);
  if (screening?.ledger.guard !== ledger.guard) return undefined;
  const [before, now] = [screening.ledger.rules.input, ledger.rules.input];
  if (before.length !== now.length || before.some((rule, index) => rule !== now[index])) return undefined;
  const then = screening.ledger.context;
  const isSame =
    Object.keys({ ...then, ...ledger.context }).every((key) => Object.is(then[key], ledger.context[key])) &&
    texts.length === screening.texts.length &&
    texts.every(({ text }, part) => text === screening.texts[part]);
  return isSame ? screening.as : undefined;
}
