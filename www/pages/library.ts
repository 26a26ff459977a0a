// The library's page. Its thumbnails come alive when heatwalk-models.js has loaded, after this script.
import "./site.css";
import "./site-header.css";
import "../library/library.css";
import { render } from "lit";
import { collect, defined, type Keys, toHash } from "../engine/keys.js";
import { header } from "../library/header.js";
import { Library } from "../library/library.js";
import { libraryWords } from "../library/words.js";
import { langOf } from "../locale/lang.js";
import { latestPageKeys, storePageKeys, VISITED, visitEntry } from "../ui/page-keys.js";
import { chooseOtherTheme, storedTheme, watchTheme } from "../ui/site-theme.js";

const part = (tag: string, className: string) =>
  document.body.appendChild(Object.assign(document.createElement(tag), { className }));
const top = part("header", "site-header");
const library = new Library(part("main", "library"), (query) => change({ q: query || undefined }));

let keys: Keys = {};

function readAddress(): void {
  const address = new URLSearchParams(location.hash.slice(1));
  keys = collect(["q", "lang", "theme"], (name) => address.get(name) || undefined);
  const latest = visitEntry() ? latestPageKeys() : {};
  if (Object.entries(latest).some(([name, value]) => keys[name] !== value)) change(latest);
  else draw();
}

function change(changes: Record<string, string | undefined>): void {
  keys = defined({ ...keys, ...changes });
  draw();
  history.replaceState(VISITED, "", toHash(keys));
}

function draw(): void {
  const { q: query = "", ...pageKeys } = keys;
  storePageKeys(pageKeys);
  const lang = langOf(keys.lang ?? navigator.language);
  document.documentElement.lang = lang;
  document.documentElement.dataset.theme = keys.theme ?? storedTheme() ?? "auto";
  document.title = `${libraryWords[lang].title} · Heatwalk`;
  render(
    header(lang, keys, () => change({ theme: chooseOtherTheme() })),
    top,
  );
  library.draw({ query, lang, pageKeys });
}

addEventListener("hashchange", readAddress);
addEventListener("pageshow", ({ persisted }) => persisted && readAddress());
watchTheme(() => change({ theme: undefined }));
readAddress();
