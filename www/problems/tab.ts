// What the playground needs to know of a problem, as plain data.
import type { SceneKey } from "../engine/key-table.js";
import type { Keys } from "../engine/keys.js";
import type { SceneInfo } from "../generated/core.js";
import type { Lang } from "../locale/lang.js";

type Text = Record<Lang, string>;

/** A problem's tab in the playground. */
export interface Tab {
  name: Text;
  /** The figure that the tab first shows. */
  opening: Keys;
  /** The problem in words, which hold whatever the fields are set to. */
  statement: Record<Lang, { rules: string; question: string }>;
  /** The controls of the scene, from top to bottom. */
  fields: Field[];
  /** What is edited besides the fields: nothing, the start on the board, also the terrain and the moves, or a model. */
  editing: "none" | "start" | "terrain" | "code";
  /** The keys that turn a scene into a walk of one's own, apart from its terrain. Left out, that is not offered. */
  asWalk?(scene: SceneInfo): Keys;
  /** How a scene is written as a model: on its board, up a well, or on a plane with no edge. Left out, it is not. */
  asModel?: "board" | "well" | "plane";
  /** For a problem that can be estimated past its exact limit: where the slider of the steps then ends. */
  maxEstimatedSteps?: number;
}

export type Field = TextField | OddsField | MenuField;

export interface TextField {
  kind: "text";
  key: SceneKey;
  label: Text;
  /** Whether it holds a whole number, so that a phone offers its keypad of digits. */
  numeric?: boolean;
  slider?: Slider;
  /** For the steps: whether "no end" is offered beside them. */
  mayBeEndless?: boolean;
  /** Rewrites the key's default, which the field shows while the key is left out, to suit the other keys. */
  formatDefault?(text: string, keys: Keys): string;
}

export interface Slider {
  min: number;
  max: number;
  /** Written after the number, as in `75%`. */
  unit?: string;
  value(scene: SceneInfo): number | undefined;
}

/** A list of weights, with one slider for each. The sliders always add up to 100%. */
export interface OddsField extends Pick<TextField, "key" | "label" | "formatDefault"> {
  kind: "odds";
  /** The move of each weight, in the key's order. */
  directions: { drow: number; dcol: number; name: Text }[];
}

export interface MenuField {
  kind: "menu";
  key: SceneKey;
  choices: readonly string[];
  /** The menu's `name`, and the text of each choice. */
  words: Record<Lang, Record<string, string> & { name: string }>;
  value(scene: SceneInfo): string | undefined;
}
