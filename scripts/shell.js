// Running programs, and stopping with one line when one is missing.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const windows = process.platform === "win32";

export function stop(line) {
  console.error(`heatwalk: ${line}`);
  process.exit(1);
}

/** The path of the first of these programs that is installed. */
export function find(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, windows ? `${name}.exe` : name)));
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

function spawn(program, args, options) {
  // On Windows npm is a batch file, which only a shell runs.
  return spawnSync(program, args, { cwd: root, encoding: "utf8", shell: windows && program === "npm", ...options });
}

/** What a program printed, or undefined if it failed. */
export function attempt(program, args, options) {
  const { status, stdout } = spawn(program, args, options);
  return status === 0 ? (stdout ?? "").trim() : undefined;
}

export function run(program, args, options) {
  const { status } = spawn(program, args, { stdio: "inherit", ...options });
  if (status !== 0) stop(`failed: ${[program, ...args].join(" ")}`);
}

/** Runs a script from one of the installed packages. */
export function tool(script, args, options) {
  run(process.execPath, [join(root, "node_modules", script), ...args], options);
}
