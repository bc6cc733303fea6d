export interface Panel {
  title: string;
  /** Ours first. */
  bars: [name: string, value: number][];
}

const [WIDTH, LEFT, LONGEST, LINE] = [640, 230, 340, 26];

/** Bar charts, one above the other, as an SVG image. */
export function plot(panels: readonly Panel[]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const { title, bars } of panels) {
    y += LINE * 1.3;
    shapes.push(`<text x="12" y="${y}" font-weight="bold">${title}</text>`);
    const most = Math.max(...bars.map(([, value]) => value));
    for (const [index, [name, value]] of bars.entries()) {
      const length = Math.round((LONGEST * value) / most);
      y += LINE;
      shapes.push(
        `<text x="${LEFT - 8}" y="${y}" text-anchor="end">${name}</text>`,
        `<rect x="${LEFT}" y="${y - 14}" width="${length}" height="18" fill="${index === 0 ? "#1f6feb" : "#9aa4b2"}"/>`,
        `<text x="${LEFT + length + 8}" y="${y}">${value.toFixed(1)}</text>`,
      );
    }
  }
  const size = `width="${WIDTH}" height="${Math.ceil(y + LINE)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="14">
<title>Fourgates beside its peers</title>
<rect ${size} fill="white"/>
${shapes.join("\n")}
</svg>
`;
}
