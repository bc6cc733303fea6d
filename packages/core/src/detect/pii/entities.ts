import type { Detector } from "../detector.ts";
import { card } from "./card.ts";
import { email } from "./email.ts";
import { iban } from "./iban.ts";
import { ipv4, ipv6 } from "./ip.ts";
import { northAmericanPhone, phone } from "./phone.ts";
import { ssn } from "./ssn.ts";

export const ENTITIES = {
  email: [email],
  phone: [northAmericanPhone, phone],
  ssn: [ssn],
  credit_card: [card],
  ip: [ipv4, ipv6],
  iban: [iban],
} satisfies Record<string, Detector[]>;

export type Entity = keyof typeof ENTITIES;
