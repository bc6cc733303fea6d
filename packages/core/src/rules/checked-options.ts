// The options of `guardrail`, as far as the compiler can check them. It refuses only what can't be right, so whatever
// has a wide type, such as `RuleOptions` or `Record<string, unknown>`, is left to the checks at run time.
import type { Configs } from "../checks/config-types.ts";
import type { BuiltinName } from "../checks/rule-types.ts";
import type { Rule, RuleFunction, RuleType } from "../model/rule.ts";

/** The options of a rule of any type. `guardrail` checks more where it can see which type it is given. */
export type RuleOptions = Pick<Rule, "name"> & Partial<Rule>;

/** A list may be read-only, and a word that was kept in a variable has become a `string`. */
type Written<Value> = Value extends string
  ? string
  : Value extends CallableFunction | RegExp
    ? Value
    : Value extends readonly (infer Item)[]
      ? readonly Written<Item>[]
      : keyof Value extends never
        ? Value
        : { readonly [Key in keyof Value]: Written<Value[Key]> | undefined };

type HoldsUnknown<Value, Depth extends 0[] = []> = unknown extends Value
  ? true
  : Depth["length"] extends 4
    ? never
    : Value extends readonly (infer Item)[]
      ? HoldsUnknown<Item, [...Depth, 0]>
      : Value extends Record<string, infer Field>
        ? HoldsUnknown<Field, [...Depth, 0]>
        : never;

/** True if the given type is too wide to tell, or is an interface that fits but for its lack of an index signature. */
type MayFit<Value, Given> =
  | HoldsUnknown<Given>
  | (NonNullable<Value> extends infer Each ? (Each extends Given ? true : never) : never)
  | ([Written<Given>] extends [Written<Value>] ? true : never);

/** What a given value must be. If it fits, its keys are still checked. */
type Expected<Value, Given> = [Given] extends [Written<Value>]
  ? Written<Value>
  : true extends MayFit<Value, Given>
    ? unknown
    : Written<Value>;

/** Each key is optional, since a record that was built at run time is known to have none. */
type ConfigFor<Config, Given, Builtin> = Config extends unknown
  ? {
      readonly [Key in keyof Config]?: Key extends "builtin"
        ? Builtin
        : Expected<Config[Key] | undefined, Given[Key & keyof Given]>;
    }
  : never;

/** `Names`, or all names if the compiler couldn't tell. */
type Among<Names, All> = [Extract<Names, All>] extends [never] ? All : Extract<Names, All>;

type ConfigOf<Type, Builtin, ConfigKey, Given> = ConfigFor<
  Configs[Among<Type, RuleType> | ("builtin" extends ConfigKey ? Among<Builtin, BuiltinName> : never)],
  Given,
  [Builtin] extends [never] ? unknown : string extends Builtin ? unknown : BuiltinName | undefined
>;

interface NeedsFnOrFindOrAnotherType {
  fn: RuleFunction;
}

/**
 * A code rule's check is its `fn`, its `find`, or a builtin that its config names. Where nothing is missing this
 * is `object`, since `unknown` would swallow `Sources`, and a builtin's name would widen to `string`.
 */
type CheckOf<Key, Type, ConfigKey, Config> = [Among<Type, RuleType>] extends ["code"]
  ? [Extract<"fn" | "find", Key> | Extract<"builtin", ConfigKey>] extends [never]
    ? unknown extends Config
      ? object
      : NeedsFnOrFindOrAnotherType
    : object
  : object;

interface OptionsWith<Config> extends Omit<RuleOptions, "config"> {
  /** The type's settings, spelled as in a policy file: `mask_token`. */
  readonly config?: Config;
}

/**
 * Where the compiler reads the type parameters from. From a caller's own type parameter, a `Record` takes the keys of
 * its constraint, and a template takes `never`. So no condition above stays open inside a generic function.
 */
type Sources<
  Key extends PropertyKey,
  Type extends string,
  Builtin extends string,
  ConfigKey extends PropertyKey,
  Config,
> = Record<Key, unknown> & { type?: `${Type}`; config?: Config } & { config?: Record<ConfigKey, unknown> } & {
  config?: { builtin?: `${Builtin}` };
};

/** Options have at least one key, so the first branch serves only for inference. */
export type CheckedOptions<
  Key extends PropertyKey,
  Type extends RuleType,
  Builtin extends string,
  ConfigKey extends PropertyKey,
  Config,
> = OptionsWith<ConfigOf<Type, Builtin, ConfigKey, Config>> &
  ([Key | Type] extends [never]
    ? Sources<Key, Type, Builtin, ConfigKey, Config>
    : CheckOf<Key, Type, ConfigKey, Config>);
