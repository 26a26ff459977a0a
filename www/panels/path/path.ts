import { css } from "lit";
import { segments } from "../../figure/segments.js";
import type { Stage } from "../../figure/stage.js";
import type { Page, PanelKind } from "../panel.js";
import { Memory } from "./memory.js";
import { rules } from "./rules.js";
import { OnePath } from "./trail.js";
import { words } from "./words.js";

type Topic = "trail" | "memory" | "rules";

class PathPanel {
  #topic: Topic = "trail";
  readonly #trail = new OnePath();
  readonly #memory = new Memory();

  draw(stage: Stage): Page {
    const { figure, facts, lang } = stage;
    if (facts.problem !== "robot") return this.#trail.draw(stage);
    const topics: Topic[] = facts.hasMemory ? ["trail", "memory", "rules"] : ["trail", "rules"];
    const topic = topics.includes(this.#topic) ? this.#topic : "trail";
    const page =
      topic === "rules" ? { body: rules(stage) } : (topic === "trail" ? this.#trail : this.#memory).draw(stage);
    const choose = (chosen: Topic) => {
      this.#topic = chosen;
      if (chosen === "rules") figure.seek(facts.steps);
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
