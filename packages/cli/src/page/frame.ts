import { createHash } from "node:crypto";
import { Html, html } from "./html.ts";

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --good: #1a7f5a; --stop: #2f6fdb; --bad: #d13c3c; --odd: #b97800; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; } h2 { margin-top: 2rem; } h3 { margin: 1.2rem 0 .4rem; font-size: 1rem; }
p { margin: .3rem 0; } small, .faint { opacity: .7; }
.banner { padding: .6rem 1rem; margin: .8rem 0; border-left: 4px solid var(--tone); background: var(--soft); }
.good { --tone: var(--good); } .stop { --tone: var(--stop); } .bad { --tone: var(--bad); } .odd { --tone: var(--odd); }
.tag { color: #fff; background: var(--tone); border-radius: 3px; padding: 0 .45em; font-size: .85em; white-space: nowrap; }
.scroll { overflow-x: auto; } table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: .25rem .6rem .25rem 0; border-bottom: 1px solid var(--line); }
.bars { display: grid; grid-template-columns: 17rem 1fr 22rem; gap: .35rem 1rem; align-items: center; overflow-wrap: anywhere; }
@media (max-width: 50rem) { .bars { grid-template-columns: 1fr; } }
.track { position: relative; display: flex; height: 14px; background: var(--soft); }
.track i, .column i { background: var(--tone); }
.track b { position: absolute; top: 6px; height: 2px; background: CanvasText; }
.columns { display: flex; gap: 2px; height: 120px; border-bottom: 1px solid var(--line); }
.column { flex: 1; max-width: 3rem; display: flex; flex-direction: column-reverse; }
form { display: flex; flex-wrap: wrap; gap: 1rem; margin: .6rem 0; } input, select { font: inherit; }
details { border-top: 1px solid var(--line); padding: .35rem 0; }
summary { cursor: pointer; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; background: var(--soft); padding: .5rem; margin: .2rem 0; unicode-bidi: isolate; }
li { margin: .3rem 0; overflow-wrap: anywhere; }`;

const SCRIPT = `
const form = document.querySelector("form");
function filter() {
  const [search, ...choices] = form.elements;
  let shown = 0;
  for (const item of document.querySelectorAll("details")) {
    const facets = JSON.parse(item.dataset.facets);
    item.hidden = !item.textContent.toLowerCase().includes(search.value.toLowerCase()) ||
      choices.some(({ name, value }) => value && !facets[name].includes(value));
    if (!item.hidden) shown++;
  }
  document.getElementById("shown").textContent = shown;
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());`;

/** A page that loads nothing, and runs no script but its own. */
export function frame(title: string, body: Html): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;
  return html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Html(STYLE)}</style>
<h1>${title}</h1>${body}<script>${new Html(SCRIPT)}</script></html>
`.source;
}
