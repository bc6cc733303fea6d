import * as z from "zod";
import { CannotCheck } from "../../model/cannot-check.ts";
import type { GuardrailContext } from "../../model/rule.ts";
import { type RuleTypeDefinition, readConfig, type Verdict } from "../check.ts";
import { oneOrMany } from "../config.ts";
import { type Conversation, type Reading, requireSeen } from "../flow/conversation.ts";
import { type Objection, objectionTo } from "../flow/decision.ts";
import { kindName, Labels, labelsSchema } from "../flow/labels.ts";
import { type Allowed, Origins } from "../flow/origins.ts";
import { refuseTypos } from "../flow/typos.ts";
import { policyShape } from "./tool-policy.ts";

const SOME_GLOBS = 'expected globs by their kind, as in { email: ["*@example.com"] }';

const allowSchema = z.record(
  kindName,
  oneOrMany(z.string().nullish(), SOME_GLOBS).transform((globs) => globs.flatMap((glob) => glob || [])),
);

export const configSchema = z.object({
  ...policyShape,
  tools: labelsSchema,
  allow: z
    .union(
      [z.custom<(context: GuardrailContext) => unknown>((allow) => typeof allow === "function"), allowSchema],
      `${SOME_GLOBS}, or a function that gives them; a function doesn't survive serializing`,
    )
    .nullish(),
  otherwise: z.enum(["ask", "deny", "block"]).default("ask"),
});

type Config = z.output<typeof configSchema>;

function allowedIn({ allow }: Config, context: GuardrailContext): Allowed {
  if (typeof allow !== "function") return allow ?? {};
  const given = allow(context);
  // Nobody else will see it reject.
  if (given instanceof Promise) given.catch(() => {});
  const allowed = allowSchema.safeParse(given).data;
  if (!allowed) throw new CannotCheck(`config.allow: ${SOME_GLOBS}; its function can't be asynchronous`);
  return allowed;
}

/** A model or a client may have written a name, and records hold no text of theirs. */
const ifName = (name: string | undefined) =>
  name && /^[A-Za-z_.][\w./ -]{0,63}$/.test(name) && !/\d{5}/.test(name) ? name : undefined;

function refusal(
  { reasonCode, argument: path, why }: Objection,
  taint: Reading,
  { otherwise }: Config,
): Verdict {
  const argument = ifName(path);
  const taintedBy = taint.other ?? ifName(taint.tool) ?? "a tool";
  const source = taint.other ?? `a result of ${taintedBy}`;
  const explanation = `${argument ? `The argument "${argument}"` : "The call"} ${why}. The conversation holds ${source}, which outsiders may have written.`;
  const summary = `${otherwise === "ask" ? "The call needs approval" : "The call is not allowed"}: ${reasonCode}. ${explanation}`;
  const asksOrDenies = { asks: otherwise === "ask", denies: otherwise === "deny" };
  return {
    passed: false,
    ...asksOrDenies,
    reasonCode,
    message: summary,
    summary,
    grounds: { explanation, taintedBy, ...(argument && { argument }) },
  };
}

export const flowPolicy: RuleTypeDefinition = {
  config: configSchema,
  isReadEarly: true,
  compile(rule) {
    const config = readConfig(configSchema, rule);
    const labels = new Labels(config.tools);
    const labelsOf = ({ tool, toolAlias }: Reading) => labels.of(tool, toolAlias);
    const distrusts = (reading: Reading) => labelsOf(reading)?.untrusted ?? !labelsOf(reading);
    /** How many tools each conversation had when its labels were last compared with them. */
    const checked = new WeakMap<Conversation, number>();
    return {
      policyVersion: String(config.version),
      maxDenials: config.max_denials,
      reads: "conversation",
      distrusts,
      judge({ value, content }, { tool, context, facts }) {
        const conversation = requireSeen(facts?.conversation);
        if (checked.get(conversation) !== conversation.tools.size) refuseTypos(labels, conversation);
        checked.set(conversation, conversation.tools.size);

        const own = labels.of(tool, content.toolAlias);
        if (own && !own.effect) return { passed: true, reasonCode: "no_effect" };
        const { readings } = conversation;
        const taint = readings.find(distrusts) ?? conversation.callersTaint;
        if (!taint) return { passed: true, reasonCode: "untainted" };
        if (!own)
          return refusal(
            { reasonCode: "unlabelled_tool", why: "is to a tool that has no labels" },
            taint,
            config,
          );

        const origins = new Origins(conversation, labels, allowedIn(config, context));
        const secret = readings.find((reading) => labelsOf(reading)?.secret);
        const objection = objectionTo(
          { parsed: Object(value).arguments, written: content.spellings?.slice(0, 1) },
          own,
          origins,
          secret && (ifName(secret.tool) ?? "a tool"),
        );
        return objection ? refusal(objection, taint, config) : { passed: true, reasonCode: "traced" };
      },
    };
  },
};
