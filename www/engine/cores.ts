// The one place in the front end that knows of two scripts. heatwalk.js carries a core without models and the graph
// engine, and heatwalk-models.js the whole one. When the first meets a scene that it cannot solve, it loads the second
// and makes its runs with that script's core from then on.
import { isWhole } from "../generated/bytes.js";
import { addCore, type Core, detailsOf, load, ownCore } from "./wasm.js";

/** Where heatwalk-models.js leaves a way to start its core. */
const LENDER = Symbol.for("heatwalk.whole-core");
const page = globalThis as { [LENDER]?: () => Promise<Core> };

let ownScript: HTMLScriptElement | undefined;
let borrowing: Promise<void> | undefined;

/** For a script's entry point, since it can tell its own address only while it first runs. */
export function announceScript(): void {
  if (isWhole) page[LENDER] ??= () => load().then(() => ownCore);
  else ownScript = (globalThis.document?.currentScript as HTMLScriptElement | null) ?? undefined;
}

/** Loads what a refused scene lacks. Undefined if the scene itself is at fault. */
export function loadWhatIsMissing(refusal: unknown): Promise<void> | undefined {
  if (!detailsOf(refusal)?.needsPlugins) return undefined;
  borrowing ??= loadLender()
    .then((lend) => lend())
    .then(addCore)
    .catch((error) => {
      // The next scene tries again, since the network may only have been down.
      borrowing = undefined;
      throw error;
    });
  return borrowing;
}

async function loadLender(): Promise<() => Promise<Core>> {
  if (!page[LENDER] && ownScript?.src) {
    const { src, nonce, crossOrigin } = ownScript;
    const script = Object.assign(document.createElement("script"), { nonce, crossOrigin });
    script.src = new URL("heatwalk-models.js", src).href;
    await new Promise((settled) => {
      script.onload = script.onerror = settled;
      document.head.append(script);
    });
    script.remove();
  }
  const lend = page[LENDER];
  if (!lend) throw new Error("heatwalk-models.js could not be loaded");
  return lend;
}
