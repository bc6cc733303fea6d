import { createHash } from "node:crypto";
import { Html, html } from "./html.ts";

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --good: #1a7f5a; --stop: #2f6fdb; --changed: #8a4fc7; --bad: #d13c3c; --odd: #b97800; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { margin-bottom: 0; } h2 { margin-top: 2rem; } h3 { margin: 1.2rem 0 .4rem; font-size: 1rem; }
p { margin: .3rem 0; } small, .faint { opacity: .7; }
.banner { padding: .6rem 1rem; margin: .8rem 0; border-left: 4px solid var(--tone); background: var(--soft); }
.good { --tone: var(--good); } .stop { --tone: var(--stop); } .changed { --tone: var(--changed); } .bad { --tone: var(--bad); } .odd { --tone: var(--odd); }
.tag { color: #fff; background: var(--tone); border-radius: 3px; padding: 0 .45em; font-size: .85em; white-space: nowrap; }
.scroll { overflow-x: auto; } table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: .25rem .6rem .25rem 0; border-bottom: 1px solid var(--line); }
.sums th, .sums td { white-space: nowrap; }
.bars { display: grid; grid-template-columns: 17rem 1fr 22rem; gap: .35rem 1rem; align-items: center; overflow-wrap: anywhere; }
.track { position: relative; display: flex; height: 14px; background: var(--soft); }
.track i, .column i { background: var(--tone); }
.track b { position: absolute; top: 6px; height: 2px; background: CanvasText; }
.chart { display: grid; grid-template-columns: 3.2rem minmax(0, 1fr); gap: 0 .4rem; margin: 1rem 0; font-size: .8rem; }
.y-axis { display: flex; flex-direction: column; justify-content: space-between; text-align: right; line-height: 0; }
.columns { display: flex; gap: 1px; height: 120px; border: solid #888; border-width: 0 0 1px 1px;
  background: linear-gradient(var(--line) 1px, transparent 0) 0 0 / 100% 50%; }
.column { flex: 1; display: flex; flex-direction: column-reverse; }
.column i { min-height: 1px; } .counts .track i { min-width: 2px; }
.x-axis { grid-column: 2; position: relative; height: 3em; }
.x-axis span { position: absolute; padding: .3em .25em 0; border-left: 1px solid #888; line-height: 1.2; white-space: pre; }
.cut { font: italic .9em system-ui, sans-serif; border: 1px dashed; border-radius: 3px; padding: 0 .4em; margin: 0 .3em; opacity: .7; }
form { display: flex; flex-wrap: wrap; align-items: baseline; gap: 1rem; margin: .6rem 0; } input, select { font: inherit; max-width: min(16rem, 65vw); }
details { border-top: 1px solid var(--line); padding: .35rem 0; }
summary { cursor: pointer; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; background: var(--soft); padding: .5rem; margin: .2rem 0; unicode-bidi: isolate; }
li { margin: .3rem 0; overflow-wrap: anywhere; }
@media (max-width: 50rem) {
  body { margin-top: 1rem; } h1 { font-size: 1.6rem; } ol { padding-left: 1.6rem; } form { gap: .5rem 1rem; }
  .bars { grid-template-columns: minmax(0, 1fr); gap: .1rem; } .bars > :nth-child(3n) { margin-bottom: .6rem; }
  summary { white-space: normal; overflow-wrap: anywhere; padding: .2rem 0; } input, select { font-size: 16px; }
}`;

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
// After Back, a browser fills the form in again without an input event, and may do so just after pageshow.
addEventListener("pageshow", () => setTimeout(filter));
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
