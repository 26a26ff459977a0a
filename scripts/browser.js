// Finds or installs what the browser tests need.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, find, root, stop } from "./shell.js";

let updated = false;

/** Debian's packages can be installed unasked only by root, as in CI. */
export function debian(...packages) {
  if (process.getuid?.() !== 0 || !find("apt-get")) return;
  console.error(`Installing ${packages.join(", ")}…`);
  if (!updated) updated = attempt("apt-get", ["update"]) !== undefined;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  // Two test workers may both be installing.
  const options = ["-y", "-qq", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=600"];
  attempt("apt-get", ["install", ...options, ...packages], { env, maxBuffer: 1 << 26 });
}

/** A program that Debian lacks, installed from conda-forge into the user's cache. */
function condaForge(program) {
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "heatwalk", program);
  const path = join(prefix, "bin", program);
  const installer = find("micromamba", "mamba", "conda");
  if (!existsSync(path) && installer) {
    console.error(`Installing ${program}…`);
    attempt(installer, ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", program]);
  }
  return existsSync(path) ? path : undefined;
}

/** What only some tests need: the names that each program goes by, and Debian's packages for them, or conda-forge's. */
const EXTRAS = {
  firefox: { programs: [["firefox-esr", "firefox"]], packages: ["firefox-esr"] },
  webkit: {
    programs: [["WebKitWebDriver"], ["xvfb-run"], ["xauth"]],
    packages: ["webkit2gtk-driver", "xvfb", "xauth"],
  },
  hugo: { programs: [["hugo"]], packages: ["hugo"] },
  jekyll: { programs: [["jekyll"]], packages: ["jekyll"] },
  mdbook: { programs: [["mdbook"]], packages: ["mdbook"], conda: true },
  python: { programs: [["python3"]], packages: ["python3"] },
  cpp: { programs: [["g++"]], packages: ["g++"] },
  java: { programs: [["java"], ["javac"]], packages: ["default-jdk-headless"] },
};

export const adviceOn = (name) => `install ${EXTRAS[name].packages.join(", ")} to run the ${name} tests`;

/** The path of an extra's first program, installed if need be. */
export function installed(name) {
  const { programs, packages, conda } = EXTRAS[name];
  if (conda) return find(name) ?? condaForge(name);
  const paths = () => programs.map((names) => find(...names));
  if (!paths().every(Boolean)) debian(...packages);
  return paths().every(Boolean) ? paths()[0] : undefined;
}

/** The same, for a test that is skipped without it. CI fails instead. */
export function extra(name) {
  const path = installed(name);
  if (!path && process.env.CI === "true") throw new Error(adviceOn(name));
  if (!path) console.error(`Skipped: ${adviceOn(name)}`);
  return path;
}

/** The path of the Python interpreter itself. A version manager's stand-in for it takes many times as long to start. */
export const interpreterOf = (python) =>
  python && (attempt(python, ["-c", "import sys; print(sys.executable)"]) || python);

/** The path of a Chromium: the one in CHROMIUM, one on PATH, Debian's, or Playwright's own. */
export async function chromium() {
  const installed = () => process.env.CHROMIUM ?? find("chromium", "chromium-browser", "google-chrome");
  if (!installed()) debian("chromium", "fonts-noto-cjk");
  if (installed()) return installed();
  const own = (await import("@playwright/test")).chromium.executablePath();
  if (!existsSync(own))
    attempt(process.execPath, [join(root, "node_modules/@playwright/test/cli.js"), "install", "chromium"]);
  return existsSync(own) ? own : stop("install Chromium, or set CHROMIUM to its path");
}

/**
 * The path of Chromium's headless shell, or else of any Chromium. The shell has the same engine, but builds no window
 * round each page, which halves the time of a short test.
 */
export async function headlessShell() {
  const installed = () => process.env.CHROMIUM ?? find("chromium-headless-shell", "chrome-headless-shell");
  if (!installed()) debian("chromium-headless-shell", "fonts-noto-cjk");
  return installed() ?? chromium();
}

/** How to start a Chromium: the whole browser, unless another's path is given. */
export async function launchOptions(path) {
  return {
    executablePath: path ?? (await chromium()),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  };
}
