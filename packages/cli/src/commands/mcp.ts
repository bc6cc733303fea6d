import { resolve } from "node:path";
import { createGuard, type Rule } from "@fourgates/core";
import { advice, checkOf, contextReadBy, faultOf, judgeFrom, readPolicy } from "@fourgates/core/internal";
import { firingLog } from "@fourgates/core/node";
import { guardTransport } from "@fourgates/mcp";
import { relay } from "../mcp/gateway.ts";
import { PinFile } from "../mcp/pin-file.ts";
import { ServerProcess } from "../mcp/server-process.ts";
import { plain } from "../terminal.ts";

interface Options {
  log?: string;
  pins?: string;
  rewrite?: boolean;
}

const ADVICE = {
  toRewrite: "To apply masks and overrides, start fourgates mcp with --rewrite.",
  toApprove: "This host doesn't offer elicitation, so have the policy allow or deny the call.",
  toCarryOn: "Take that out of the gateway's policy.",
  toGiveJudge: "set OPENAI_API_KEY for the gateway",
};

const isAtATool = ({ position }: Rule) => position === "tool_call" || position === "tool_result";

/** Why the gateway can't enforce a rule, if so. */
async function faultInGateway(rule: Rule): Promise<string | undefined> {
  if (checkOf(rule).hides)
    return "a gateway never sees a model's request, so it can't pseudonymize; use a mask";
  const path = contextReadBy(rule);
  if (path)
    return `a condition reads ${path}, and a gateway has no context; write the value in its place, or use guardTransport inside withGuardrailContext`;
  return isAtATool(rule) ? faultOf(rule) : undefined;
}

/** Throws unless the gateway can enforce the policy. */
async function usableRules(source: string, rules: readonly Rule[]): Promise<readonly Rule[]> {
  for (const rule of rules) {
    const fault = await faultInGateway(rule);
    if (fault) throw new Error(`${source}: the rule ${rule.name} can't run: ${fault}`);
  }
  const used = rules.filter(isAtATool);
  const unused = new Set(rules.flatMap(({ name }) => (used.some((rule) => rule.name === name) ? [] : name)));
  if (unused.size > 0)
    console.error(
      plain(
        `fourgates: only rules at tool_call and tool_result apply to MCP, so these don't: ${[...unused].join(", ")}`,
      ),
    );
  return used;
}

/** Gives the server's exit code. All that can be refused is, before the server starts. */
export async function mcp(
  source: string,
  command: string[],
  { log, pins, rewrite }: Options,
): Promise<number> {
  const { rules } = await readPolicy(source);
  Object.assign(advice, ADVICE);
  const guard = createGuard(await usableRules(source, rules), {
    rewrite,
    judge: judgeFrom(process.env),
    onFiring: log === undefined ? undefined : firingLog(log),
  });
  const options = { pins: pins === undefined ? undefined : new PinFile(resolve(pins)) };
  // This shows that the file can be read and written.
  await options.pins?.update((kept) => kept);
  const code = await relay(await ServerProcess.start(command), (bare) =>
    guardTransport(bare, guard, options),
  );
  await guard.flush();
  return code;
}
