import type { LanguageModel, LanguageModelHost } from "@fourgates/core/adapter";
import { type MastraModelConfig, resolveModelConfig } from "@mastra/core/llm";
import type { RequestContext } from "@mastra/core/request-context";
import type { Gates } from "./gates.ts";

type Request = Parameters<LanguageModel["doGenerate"]>[0];
type WholeReply = Awaited<ReturnType<LanguageModel["doGenerate"]>>;

/** Mastra reads a whole reply only from a `stream` beside its content, which its own wrapper of a model adds. */
async function withStream(whole: WholeReply): Promise<WholeReply> {
  const plain = { specificationVersion: "v3", doGenerate: async () => whole };
  const wrapped = (await resolveModelConfig(plain as never)) as unknown as LanguageModel;
  return wrapped.doGenerate({ prompt: [] });
}

/** A whole reply without that `stream`, which would go on holding it as it was. */
export async function generateWhole(model: LanguageModel, request: Request): Promise<WholeReply> {
  const { stream, ...whole } = (await model.doGenerate(request)) as WholeReply & { stream?: ReadableStream };
  // Without a key, the model router gives only a stream with its error.
  if (!whole.content) throw (await stream?.getReader().read())?.value?.error;
  return whole;
}

function plainModel(model: LanguageModel, onRequest: () => void): LanguageModel {
  const { specificationVersion, provider, modelId, supportedUrls } = model;
  return {
    ...{ specificationVersion, provider, modelId, supportedUrls },
    doStream(request) {
      onRequest();
      return model.doStream(request);
    },
    doGenerate(request) {
      onRequest();
      return generateWhole(model, request);
    },
  };
}

const owners = new WeakMap<object, Gates>();

export const gatesOfModel = (model: unknown) => owners.get(Object(model));

/** The model as Mastra resolves it, behind the gates. It keeps its class, since Mastra would wrap any other again. */
export async function guardModel(
  config: MastraModelConfig,
  requestContext: RequestContext | undefined,
  gates: Gates,
  host: LanguageModelHost = gates,
): Promise<object> {
  if (gatesOfModel(config)?.run === gates.run) return config as object;
  const model: object = await resolveModelConfig(config, requestContext, gates.agent.getMastraInstance());
  const plain = plainModel(model as LanguageModel, () => gates.history.notePassed());
  const guarded = gates.modelGate.guard(plain, host);
  async function doGenerate(request: Request) {
    try {
      return await withStream(await guarded.doGenerate(request));
    } catch (error) {
      if (!gates.run.stop) throw error;
      // Mastra would retry a throw. A stopped model's stream sends nothing, and only finishes.
      return guarded.doStream(request);
    }
  }
  const proxy = new Proxy(model, {
    get(target, key) {
      if (key === "doStream") return guarded.doStream;
      if (key === "doGenerate") return doGenerate;
      const value: unknown = Reflect.get(target, key);
      // Mastra's models keep private fields, which a proxy lacks.
      return typeof value === "function" && key !== "constructor" ? value.bind(target) : value;
    },
  });
  owners.set(proxy, gates);
  return proxy;
}
