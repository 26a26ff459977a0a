// The keys that put an entry's figure into its own words.
import type { Keys } from "../engine/keys.js";
import type { Lang } from "../locale/lang.js";
import { answersQuestion, recognise } from "./recognise.js";

/**
 * An author's words among the `given` keys stay. The entry's own follow the language, and its heading and caption hold
 * for as long as the scene's number is the one that it asks for.
 */
export function entryWording(scene: Keys, given: Keys, lang: Lang): Record<string, string | undefined> {
  const open = recognise(scene);
  const answers = Boolean(open && answersQuestion(open));
  const worded = (text: string | undefined, own: Partial<Record<Lang, string>> = {}, holds = true) => {
    const isAuthors = text !== undefined && !Object.values(own).includes(text);
    return isAuthors ? text : holds ? own[lang] : undefined;
  };
  return {
    heading: worded(given.heading, open?.entry.asks, answers),
    caption: worded(given.caption, open?.entry.caption, answers),
    glossary: worded(given.glossary, open?.entry.glossary),
  };
}
