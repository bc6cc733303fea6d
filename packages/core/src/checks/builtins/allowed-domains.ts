import * as z from "zod";
import { CannotCheck } from "../../cannot-check.ts";
import { type Destination, destinationOf, destinationsIn } from "../../detect/urls.ts";
import type { Payload } from "../../payload/payload.ts";
import { type RuleTypeDefinition, readConfig } from "../check.ts";
import { oneOrMany } from "../config.ts";
import { parseJson } from "../pattern-search.ts";

const configSchema = z.object({
  domains: oneOrMany(z.string(), "expected a list of domains").refine(
    (list) => list.length > 0,
    "name at least one domain",
  ),
});

function matcherFor(entry: string): (destination: Destination) => boolean {
  const written = entry.trim().replace(/^\*?\./, "");
  const { host, port } = destinationOf(`https://${written}`);
  if (!host || /[/\\@*?#]/.test(written)) {
    throw new CannotCheck(
      `config.domains: ${JSON.stringify(entry)} is no domain; write one as example.com or example.com:8443`,
    );
  }
  const isAnyPort = !/:\d+$/.test(written);
  return (to) =>
    (to.host === host || to.host?.endsWith(`.${host}`) === true) && (isAnyPort || to.port === port);
}

function destinationsOf(payload: Payload): Destination[] {
  return [...payload.leaves()].flatMap(({ text }) => {
    const value = parseJson(text);
    return value === undefined ? destinationsIn(text) : destinationsOf(payload.with(value));
  });
}

export const allowedDomains: RuleTypeDefinition = {
  config: configSchema,
  compile(rule) {
    const { domains } = readConfig(configSchema, rule);
    const matchers = domains.map(matcherFor);
    const allowed = `Allowed: ${domains.join(", ")}`;
    return {
      judge(payload) {
        const outside = destinationsOf(payload).filter((to) => !matchers.some((matches) => matches(to)));
        if (outside.length === 0) return { passed: true };
        const hosts = [...new Set(outside.map(({ host, written }) => host || written))];
        return {
          passed: false,
          message: `Blocked domains: ${hosts.join(", ")}. ${allowed}`,
          summary: `A URL leads to another domain. ${allowed}`,
          metadata: { blocked_domains: hosts },
        };
      },
    };
  },
};
