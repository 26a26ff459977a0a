import { packed } from "../generated/bytes.js";
import init, { __wbg_reset_state, bytesInUse, type ErrorData, longestValue, Run } from "../generated/core.js";
import { HeatwalkError } from "./error.js";
import { inNextTask } from "./next-task.js";

/** A wasm instance, as far as runs need it. */
export interface Core {
  Run: typeof Run;
  bytesInUse(): number;
  replaceInstance(): void;
}

export const ownCore: Core = { Run, bytesInUse, replaceInstance: __wbg_reset_state };

/** The last makes all new runs. */
const cores = [ownCore];

export function addCore(core: Core): void {
  cores.push(core);
}

export const latestCore = (): Core => cores.at(-1) ?? ownCore;

export const newRun = (flatKeys: string[]): Run => call(() => new (latestCore().Run)(flatKeys));

export const wasmBytesInUse = () => cores.reduce((sum, core) => sum + core.bytesInUse(), 0);

let loading: Promise<void> | undefined;

/** Starts the one wasm instance, which every run shares. It makes no request. */
export function load(): Promise<void> {
  loading ??= instantiate();
  return loading;
}

let isTooOld = false;

/** After `load` has failed: whether that is for the browser's age, and not because the page forbids wasm. */
export const isBrowserTooOld = () => isTooOld;

async function instantiate(): Promise<void> {
  let bytes: ArrayBuffer | undefined;
  try {
    bytes = await unpacked();
    await init({ module_or_path: bytes });
  } catch (cause) {
    // A page that forbids compiling still lets a module be validated.
    isTooOld =
      Boolean(globalThis.WebAssembly) && (bytes ? !WebAssembly.validate(bytes) : cause instanceof ReferenceError);
    const what = isTooOld ? "this browser is too old" : "WebAssembly cannot run here";
    const message = `${what}: ${cause instanceof Error ? cause.message : cause}`;
    throw new HeatwalkError({ message, code: "unsupported", key: "", value: "" });
  }
}

/** Characters of base64 that are unpacked in one task, in about 10 ms. The small core has fewer. */
const PIECE = 400_000;

function unpacked(): Promise<ArrayBuffer> {
  const zipped = new ReadableStream<Uint8Array<ArrayBuffer>>({
    start(stream) {
      const unpackFrom = (first: number) => {
        const text = atob(packed.slice(first, first + PIECE));
        const bytes = new Uint8Array(text.length);
        for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
        stream.enqueue(bytes);
        if (first + PIECE < packed.length) inNextTask(() => unpackFrom(first + PIECE));
        else stream.close();
      };
      unpackFrom(0);
    },
  });
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Kept apart from the errors, so that the package's users cannot come to depend on them. */
const details = new WeakMap<object, ErrorData>();

/** All that the core has said of one of its refusals. */
export const detailsOf = (error: unknown): ErrorData | undefined => details.get(error as object);

let instance = 0;

/** Changes when a trap has replaced the instance. Objects from before then may be neither used nor freed. */
export const currentInstance = () => instance;

const traps = new WeakSet<object>();

export const isTrap = (error: unknown) => traps.has(error as object);

/** The error for work that a trap has ended. No scene may panic, so the usual cause is a lack of memory. */
export function trapError(): HeatwalkError {
  const message = "the computation broke off, most likely for lack of memory: try a smaller board or fewer steps";
  const error = new HeatwalkError({ message, code: "too-large", key: "", value: "" });
  traps.add(error);
  return error;
}

/** How to free an object that the core has just made, which is safe even after a trap. */
export function disposerOf(object: { free(): void }): () => void {
  const madeIn = instance;
  return () => {
    if (madeIn === instance) object.free();
  };
}

/** Calls the core, and turns its refusal or its trap into an Error. */
export function call<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Error && /^(Runtime|Range)Error$/.test(thrown.name)) {
      // A trap unwinds nothing, so the stack, the borrows and the allocator may all be left half changed.
      instance++;
      for (const core of cores) core.replaceInstance();
      throw Object.assign(trapError(), { cause: thrown });
    }
    if (thrown instanceof Error) throw thrown;
    const refusal = thrown as ErrorData;
    const error = new HeatwalkError({ ...refusal, message: refusal.text.en });
    details.set(error, refusal);
    throw error;
  }
}

/** Cuts a huge text short, to a length that is still over a limit of so many characters, so that it is never copied whole. */
export const cutPast = (characters: number, text: string): string => text.slice(0, 2 * characters + 2);

/** Text for one of the core's values. */
export const bounded = (text: string): string => cutPast(longestValue(), text);
