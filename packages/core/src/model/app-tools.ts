// What the type of an app's tools says of their names and arguments. It is read by shape, so no framework is imported.

/** A call with its arguments as the tool will get them. */
export interface ProposedCall {
  tool: string;
  arguments: Record<string, unknown>;
}

type NameOf<Tool> = Tool extends { name: infer Name extends string } ? Name : string;

/** The keys of a tool set, or the names in a list of tools. It is `string` if the type doesn't tell them all. */
export type ToolName<Tools> = unknown extends Tools
  ? string
  : Tools extends readonly (infer Tool)[]
    ? NameOf<Tool>
    : keyof Tools & string;

type ToolNamed<Tools, Name> = Tools extends readonly (infer Tool)[]
  ? Extract<Tool, { name: Name }>
  : NonNullable<Tools[Name & keyof Tools]>;

type OutputOf<Schema> = Schema extends { "~standard": { types?: { output: infer Output } | undefined } }
  ? Output
  : never;

/** The AI SDK and Mastra have `inputSchema`, and LangChain `schema`. OpenAI Agents keeps the type only in `needsApproval`. */
type InputOf<Tool> = "inputSchema" extends keyof Tool
  ? OutputOf<Tool["inputSchema"]>
  : Tool extends { schema: infer Schema }
    ? OutputOf<Schema>
    : Tool extends { needsApproval(context: never, input: infer Input): unknown }
      ? Input
      : never;

type Unparsed = ProposedCall["arguments"];

type IfKnown<Input> = unknown extends Input
  ? Unparsed
  : [Input] extends [never]
    ? Unparsed
    : [Input] extends [object]
      ? Input
      : Unparsed;

/** A call to a tool without `execute` goes to the client whether or not it fits the schema, so a policy sees it too. */
type ArgumentsOf<Tool> = "execute" extends keyof Tool
  ? [Tool["execute"]] extends [undefined]
    ? Unparsed
    : IfKnown<InputOf<Tool>>
  : IfKnown<InputOf<Tool>>;

/** Stands for any name that isn't among the app's tools. As `string` it would keep a test of the name from narrowing. */
declare enum OtherTool {
  name = "any other name",
}

/** A call to one of the tools, or to any other that a model may name. */
export type CallTo<Tools> =
  string extends ToolName<Tools>
    ? ProposedCall
    :
        | {
            [Name in ToolName<Tools>]: { tool: Name; arguments: ArgumentsOf<ToolNamed<Tools, Name>> };
          }[ToolName<Tools>]
        | { tool: OtherTool; arguments: Unparsed };

export type Glob = `${string}${"*" | "?" | "["}${string}`;

export type NameOrGlob<Tools> = ToolName<Tools> | Glob;

type PathIn<Input> = Input extends unknown
  ? (keyof Input & string) | `${keyof Input & string}.${string}`
  : never;

/** A dotted path that starts at an argument of the tools with these names. */
export type ArgumentPath<Tools, Name> = Name extends unknown
  ? PathIn<IfKnown<InputOf<ToolNamed<Tools, Name>>>>
  : never;
