// The element's script as a file to keep, alone or inside a page.

import type { SharedFigure } from "./shared-figure.js";
import { scriptFor } from "./site.js";
import { escaped, readableElement } from "./snippets.js";

/** The text of a script. It is loaded through a script that holds it, since a page opened from a file can fetch nothing. */
function scriptText(file: string): Promise<string> {
  const script = Object.assign(document.createElement("script"), { src: file.replace(/\.js$/, "-text.js") });
  return new Promise<string>((done, failed) => {
    script.onload = script.onerror = () =>
      script.dataset.text ? done(script.dataset.text) : failed(new Error(script.src));
    document.head.append(script);
  }).finally(() => script.remove());
}

export const scriptFile = async (file: string) => new Blob([await scriptText(file)], { type: "text/javascript" });

/** One page that needs nothing else. */
export async function offlinePage({ keys, scene, lang, title }: SharedFigure): Promise<Blob> {
  // Either of these would change where HTML takes the script to end.
  const script = (await scriptText(scriptFor({ scene, keys }))).replace(/<(?=\/script|!--)/gi, "\\x3C");
  const page = `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>:root { color-scheme: ${keys.theme ?? "light dark"}; font-family: system-ui, sans-serif } body { margin: 2vmin }</style>
<main>${readableElement(keys, escaped(title))}</main>
<script>${script}</script>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
