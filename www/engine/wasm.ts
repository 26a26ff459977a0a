import { packed } from "../generated/bytes.js";
import init, { type Fault, longestValue, type Reason } from "../generated/core.js";
import { HeatwalkError } from "./error.js";

let loading: Promise<void> | undefined;

/** Starts the one wasm instance, which every run shares. It makes no request. */
export function load(): Promise<void> {
  loading ??= instantiate();
  return loading;
}

async function instantiate(): Promise<void> {
  const text = atob(packed);
  const zipped = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) zipped[at] = text.charCodeAt(at);
  const unzipped = new Response(zipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(unzipped).arrayBuffer();
  try {
    await init({ module_or_path: bytes });
  } catch (cause) {
    const message = `WebAssembly cannot run here: ${cause instanceof Error ? cause.message : cause}`;
    throw new HeatwalkError({ message, code: "unsupported", key: "", value: "" });
  }
}

/** Beside the errors rather than on them, since their shape is no promise to callers. */
const reasons = new WeakMap<object, Reason>();

export const reasonOf = (error: unknown): Reason | undefined => reasons.get(error as object);

/** Calls the core, and turns its refusal into an Error. */
export function call<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const error = new HeatwalkError(thrown as Fault);
    reasons.set(error, (thrown as Fault).reason);
    throw error;
  }
}

/** Text for the core. What is far over its limit is cut to what is still over, to spare the copy. */
export const bounded = (text: string): string => text.slice(0, 2 * longestValue() + 2);
