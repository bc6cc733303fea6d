/** Markup that is safe to put into a page. Everything else is text. */
export class Html {
  constructor(readonly source: string) {}
}

function sourceOf(value: unknown): string {
  if (value instanceof Html) return value.source;
  if (Array.isArray(value)) return value.map(sourceOf).join("");
  if (value === undefined || value === null || value === false) return "";
  return String(value).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function html(literals: TemplateStringsArray, ...values: unknown[]): Html {
  return new Html(literals.map((literal, index) => literal + sourceOf(values[index])).join(""));
}
