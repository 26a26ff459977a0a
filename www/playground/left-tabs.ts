import type { ProblemName } from "../engine/key-table.js";
import { type Keys, sceneOf } from "../engine/keys.js";
import { fromVersion2, recognise } from "../library/recognise.js";
import { problemNamed } from "../problems/problems.js";
import { TABS } from "../problems/tabs.js";
import { sameScene } from "./draft.js";
import { asLink } from "./link-panel.js";
import { isExample } from "./model/examples.js";
import type { SavedWork, TabWork } from "./saved-work.js";

/** How much work that was replaced is kept, over all tabs. */
const MOST_REPLACED = 30;

const problemOf = ({ draft }: TabWork) => problemNamed(draft.problem);

const sameKeys = (a: Keys, b: Keys) => Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

/** Whether it is a board or a model of the reader's own, which no button of the site would bring back. */
function isOwn(work: TabWork): boolean {
  const [{ draft }, { editing, opening }] = [work, TABS[problemOf(work)]];
  if (editing === "terrain") return !sameScene(draft, opening);
  if (editing !== "code" || draft.model === opening.model || isExample(draft.model)) return false;
  const entry = recognise(fromVersion2(draft));
  return !entry || entry.changed === "text";
}

/** Whether it has inputs that its address does not hold, such as a field with an error. */
const isUnfinished = ({ draft, address = {} }: TabWork) => !sameKeys(draft, sceneOf(address));

/** Each tab as it was left, and the work that something else has replaced on its tab. */
export class LeftTabs {
  readonly #tabs: SavedWork["tabs"] = {};
  #replaced: TabWork[];
  #lastId: number;

  constructor({ tabs, unfinished = [] }: SavedWork) {
    const all = [...Object.values(tabs), ...unfinished];
    this.#lastId = Math.max(0, ...all.map(({ id = 0 }) => id));
    const withId = (work: TabWork) => ({ ...work, id: work.id ?? this.newId() });
    for (const work of Object.values(tabs)) this.#tabs[problemOf(work)] = withId(work);
    this.#replaced = unfinished.map(withId);
  }

  newId(): number {
    return ++this.#lastId;
  }

  /** All of them as they would be if the open work were left now. */
  savedWith(work: TabWork, isRevisited: boolean): Omit<SavedWork, "judges"> {
    const copy = new LeftTabs({ tabs: this.#tabs, unfinished: this.#replaced, judges: {} });
    copy.keep(work, isRevisited);
    return { tabs: copy.#tabs, unfinished: copy.#replaced };
  }

  workOn(problem: ProblemName): TabWork | undefined {
    return this.#tabs[problem];
  }

  /** After a reload or Back, this has what the link leaves out, such as a field with an error. */
  workBehind(link: Keys): TabWork | undefined {
    const all = this.#allOn(problemNamed(link.problem));
    const shows = ({ draft, shown, estimates, pendingPicture }: TabWork) =>
      link.estimate === undefined
        ? !pendingPicture && [shown, asLink(shown)].some((own) => sameKeys(own, link))
        : estimates && sameScene(draft, link);
    return all.find(({ address }) => address && sameKeys(address, link)) ?? all.find(shows);
  }

  /** The reader's own boards or models on the tab of the open work, apart from that one. The latest comes first. */
  earlierThan({ id, draft }: Pick<TabWork, "id" | "draft">): TabWork[] {
    const all = this.#allOn(problemNamed(draft.problem));
    return all.filter((work) => work.id !== id && !sameScene(work.draft, draft) && isOwn(work));
  }

  /** Takes the work that is being left. One that Back only revisited does not take the place of the tab's latest. */
  keep(work: TabWork, isRevisited: boolean): void {
    const latest = this.#tabs[problemOf(work)];
    const replaced = latest?.id === work.id ? undefined : latest;
    if (replaced && isRevisited) return;
    this.#tabs[problemOf(work)] = work;
    this.#replaced = [...(replaced && (isOwn(replaced) || isUnfinished(replaced)) ? [replaced] : []), ...this.#replaced]
      .filter((other) => other.id !== work.id && !sameKeys(other.draft, work.draft))
      .slice(0, MOST_REPLACED);
  }

  #allOn(problem: ProblemName): TabWork[] {
    const latest = this.#tabs[problem];
    return [...(latest ? [latest] : []), ...this.#replaced.filter((work) => problemOf(work) === problem)];
  }
}
