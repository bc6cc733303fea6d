// Rules written for the Python SDK match against `json.dumps` output, so scalars are spelled its way.

export function pythonString(text: string): string {
  return JSON.stringify(text).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** JavaScript has no separate integers, so a whole number below 1e16 is spelled as one: `1`, never `1.0`. */
export function pythonNumber(value: number): string {
  const size = Math.abs(value);
  if (!Number.isFinite(value) || value === 0 || (size >= 1e-4 && size < 1e16)) return String(value);
  return value.toExponential().replace(/e([+-])(\d)$/, (_, sign, digit) => `e${sign}0${digit}`);
}

/** A number that Python holds as a float, and so writes as `1.0` when it is whole. */
export class PythonFloat {
  constructor(private readonly value: number) {}

  toString(): string {
    return pythonNumber(this.value).replace(/^-?\d+$/, "$&.0");
  }
}

/** As `toFixed`, except that an exact tie goes to the even digit. */
export function pythonFixed(value: number, places: number): string {
  const isTie = (value * 2 ** (places + 1)) % 2 === 1;
  return (isTie ? (2 * Math.round((value * 10 ** places) / 2)) / 10 ** places : value).toFixed(places);
}

/** A list of names as Python prints it. */
export function pythonList(names: readonly string[]): string {
  const quoted = (name: string) =>
    name.includes("'") ? JSON.stringify(name) : `'${name.replaceAll("\\", "\\\\")}'`;
  return `[${names.map(quoted).join(", ")}]`;
}
