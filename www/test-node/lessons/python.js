// Running the lessons' listings, and small programs of the tests' own.
import { execFileSync } from "node:child_process";
import { interpreterOf } from "../../../scripts/browser.js";
import { sourceOf } from "../../../scripts/lessons/course.js";
import { find } from "../../../scripts/shell.js";
import { listingsOf } from "./prose.js";

const PYTHON = interpreterOf(find("python3", "python"));

/** What a program prints. */
export function python(program, input = "") {
  if (!PYTHON) throw new Error("the lessons' listings need Python 3.9 or later");
  const env = { ...process.env, PYTHONIOENCODING: "utf-8" };
  return execFileSync(PYTHON, ["-c", program], { input, env, encoding: "utf8" }).trim();
}

export const listings = (name) => listingsOf(sourceOf("en", name));
