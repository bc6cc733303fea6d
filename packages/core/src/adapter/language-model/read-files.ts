import { readAttachment, type TextItem } from "../items.ts";
import type { Part } from "./shapes.ts";

export function readFile(part: Part): TextItem {
  const name = typeof part.filename === "string" ? part.filename : undefined;
  const source = part.image ?? part.data ?? part.url;
  // Version 7 tags a file's data as { type: "data" | "url" | "text" | "reference" }.
  const tagged: Part = Object(source);
  if (tagged.type === "text") return { text: String(tagged.text), name, isAttached: true };
  const mediaType = part.mediaType ?? (part.type.startsWith("image") ? "image/*" : undefined);
  const data = tagged.type === "data" || tagged.type === "url" ? tagged[tagged.type] : source;
  return { ...readAttachment(mediaType as string | undefined, data), name };
}

export const isFile = ({ type }: Part) => /^(image|file|media|reasoning-file)(-|$)/.test(type);
