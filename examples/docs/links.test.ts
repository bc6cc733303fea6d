import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PAGES } from "./pages.ts";

const headingsOf = (file) =>
  readFileSync(file, "utf8")
    .match(/(?<=^#+ ).*/gm)
    .map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

test("each link leads to a file, and to a heading in it", () => {
  const broken = PAGES.flatMap((page) => {
    const prose = page.text.replace(/^```.*?^```/gms, "");
    return Array.from(prose.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)).flatMap(([link, path, heading]) => {
      const file = path ? join(dirname(page.path), path) : page.path;
      return existsSync(file) && (!heading || headingsOf(file).includes(heading))
        ? []
        : `${page.name}: ${link}`;
    });
  });
  expect(broken).toEqual([]);
});
