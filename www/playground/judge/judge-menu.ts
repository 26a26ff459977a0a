// Which of a problem's judges is meant, in the judge's box and in the tester.
import { nothing } from "lit";
import type { JudgeInfo } from "../../library/judges.js";
import { segments } from "../../ui/segments.js";
import type { PageContext } from "../context.js";

/** A heading, with the judge's name where there is no menu to show it. */
export const withJudge = (heading: string, [only, other]: JudgeInfo[]) =>
  only?.name && !other ? `${heading} (${only.name})` : heading;

export function judgeMenu(
  { words }: PageContext,
  judges: JudgeInfo[],
  chosen: JudgeInfo,
  choose: (id: string) => void,
) {
  const names = Object.fromEntries(judges.map(({ id, name }) => [id, name ?? id]));
  return judges.length > 1 ? segments(words.judge.which, names, Object.keys(names), chosen.id, choose) : nothing;
}
