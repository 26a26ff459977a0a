// Where the writer has put Heatwalk, when readers cannot reach the playground that is open.
import { store, stored } from "../ui/storage.js";
import { isPrivate, thisSite } from "./site.js";

export type AddressFault = "noScheme" | "insecure" | "malformed" | "notScript" | "repository" | "unreachable";

/** An empty field has neither. An address that readers cannot reach has both, since it serves for a trial. */
export interface Reading {
  address?: string;
  fault?: AddressFault;
}

function readUrl(text: string): Reading {
  if (!/^[a-z]+:/i.test(text) || /^[\w.-]+:\d/.test(text)) return { fault: "noScheme" };
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) return { fault: "malformed" };
  const url = new URL(text);
  if (isPrivate(url)) return { address: url.href, fault: "unreachable" };
  if (url.protocol === "http:") return { fault: "insecure" };
  // These give a file as a page or as plain text, which a browser will not run.
  return /^(github|raw\.githubusercontent)\.com$/.test(url.hostname) ? { fault: "repository" } : { address: url.href };
}

/** The folder of a published site, from the address of any of its main files. */
function readSite(text: string): Reading {
  const reading = readUrl(text);
  const folder = reading.address?.replace(/[?#].*/, "").replace(/\/([\w-]+\.(html|js))?$/, "");
  return folder ? { ...reading, address: `${folder}/` } : reading;
}

/** The address of `file`, from that of either script or of their folder. A path serves only on the writer's own site. */
function readScript(text: string, file: string, takesPath: boolean): Reading {
  const startsWithHost = /^(?!\.)[^/]*[.:]/.test(text) && !/^[^/:]*\.js$/.test(text);
  const isPath = takesPath && !startsWithHost && !/^\/\/|\\/.test(text);
  const reading = isPath ? { address: text } : readUrl(text);
  const address = reading.address?.replace(/(^|\/)(heatwalk(-models)?\.js)?$/, `$1${file}`);
  if (!address) return reading;
  return /\.js([?#]|$)/.test(address) ? { ...reading, address } : { fault: "notScript" };
}

const STORE = "heatwalk-addresses";

function remembered(): Record<string, string> {
  const entries = stored("localStorage", STORE, (text) => Object.entries(JSON.parse(text))) ?? [];
  return Object.fromEntries(entries.map(([name, text]) => [name, String(text)]));
}

/** What has been typed: `site`, and a script's address under the name of each place that can hold one. */
export class Addresses {
  #typed = remembered();

  typed(name: string): string {
    return this.#typed[name] ?? "";
  }

  type(name: string, text: string): void {
    // Another tab may have stored an address since.
    this.#typed = { ...this.#typed, ...remembered(), [name]: text };
    store("localStorage", STORE, JSON.stringify(this.#typed));
  }

  /** The site that readers can open: this one, or else the writer's published copy. */
  get site(): Reading {
    if (!isPrivate()) return { address: thisSite() };
    const text = this.typed("site").trim();
    return text ? readSite(text) : {};
  }

  script(name: string, file: string, takesPath: boolean): Reading {
    const text = this.typed(name).trim();
    return text ? readScript(text, file, takesPath) : {};
  }
}
