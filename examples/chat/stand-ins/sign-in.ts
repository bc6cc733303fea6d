// Stands in for a sign-in. It believes a header, so that a visitor can try both tenants.
import { HTTPException } from "hono/http-exception";

export type Customer = { id: string; names: string[] };
export type Session = { tenant: string; customer: Customer };

export const NORTH: Session = { tenant: "north", customer: { id: "A-1", names: ["Erika", "Mustermann"] } };
const SOUTH: Session = { tenant: "south", customer: { id: "B-2", names: ["Mario", "Rossi"] } };

export function sessionOf({ headers }: Request): Session {
  const session = [NORTH, SOUTH].find(({ tenant }) => tenant === (headers.get("x-tenant") ?? "north"));
  if (!session) throw new HTTPException(401, { message: "The header x-tenant must be north or south." });
  return session;
}
