// Figures as people read them, in tables that are also Markdown.

const digits = (value) =>
  value >= 100 ? Math.round(value).toLocaleString("en") : value.toPrecision(2 + (value >= 10));

export const time = (milliseconds) =>
  milliseconds >= 1000 ? `${digits(milliseconds / 1000)} s` : `${digits(milliseconds)} ms`;
export const memory = (bytes) => `${digits(bytes / 1e6)} MB`;
export const times = (ratio) => `${digits(ratio)}×`;

/** A target's cell: what was asked, and whether it holds. */
export const target = (asked, met) => `${asked}: ${met ? "met" : "MISSED"}`;

/** Prints a table under its title. `head` and each of `rows` are lists of cells. */
export function table(title, head, rows) {
  const lines = [head, ...rows].map((row) => head.map((_, col) => String(row[col] ?? "")));
  const widths = head.map((_, col) => Math.max(3, ...lines.map((line) => line[col].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const text = lines.map((line) => `| ${line.map((cell, col) => cell.padEnd(widths[col])).join(" | ")} |`);
  console.log(`\n### ${title}\n\n${text.join("\n")}`);
}
