import type { Rule } from "@fourgates/core";

/** Its type, or the builtin that it runs. */
export const kindOf = ({ type, config }: Rule) =>
  typeof config.builtin === "string" ? config.builtin : type;
