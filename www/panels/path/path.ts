import { css } from "lit";
import type { Snapshot } from "../../figure/snapshot.js";
import { segments } from "../../ui/segments.js";
import type { PanelContent, PanelKind } from "../panel.js";
import { Memory } from "./memory.js";
import { rules } from "./rules.js";
import { OnePath } from "./trail.js";
import { words } from "./words.js";

type Topic = "trail" | "memory" | "rules";

class PathPanel {
  #topic: Topic = "trail";
  readonly #trail = new OnePath();
  readonly #memory = new Memory();

  update(snapshot: Snapshot): void {
    this.#trail.update(snapshot);
  }

  draw(snapshot: Snapshot): PanelContent {
    const { figure, scene, lang } = snapshot;
    if (!scene.rule) return this.#trail.draw(snapshot);
    const topics: Topic[] = scene.hasMemory ? ["trail", "memory", "rules"] : ["trail", "rules"];
    const topic = topics.includes(this.#topic) ? this.#topic : "trail";
    const page =
      topic === "rules" ? { body: rules(snapshot) } : (topic === "trail" ? this.#trail : this.#memory).draw(snapshot);
    const choose = (chosen: Topic) => {
      this.#topic = chosen;
      if (chosen === "rules") figure.seek(scene.steps);
      figure.invalidate();
    };
    return {
      ...page,
      body: [segments<Topic>(words[lang].topics.name, words[lang].topics, topics, topic, choose), page.body],
    };
  }
}

const styles = css`
  .verdict {
    margin-bottom: 4px;
    font-weight: 700;
  }
  
  .row button {
    min-width: 40px;
    padding: 0 10px;
  }
`;

export const path: PanelKind = { words, styles, create: () => new PathPanel() };
