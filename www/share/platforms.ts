// What each platform lets through, and the steps that get a figure there.
import type { Keys } from "../engine/keys.js";
import {
  figure,
  iframe,
  markdownPicture,
  type Post,
  penHtml,
  penOf,
  python,
  script,
  scriptAndFigure,
} from "./snippets.js";
import type { ShareWords } from "./words.js";

export type Route = "script" | "iframe" | "pen" | "picture";

export interface Step {
  say: keyof ShareWords["steps"];
  /** What to copy. Undefined until the writer has given what it needs. */
  code?(post: Post): string | undefined;
  /** A control that stands in the step. */
  holds?: "gif" | "pen";
}

export interface Platform {
  /** The best one first. */
  routes: Partial<Record<Route, Step[]>>;
  /** What is true of the platform whatever the route. */
  note?: keyof ShareWords["notes"];
}

const both = (post: Post) => scriptAndFigure(post);
const frame = (post: Post) => iframe(post);

/** One paste, which may follow a step that lets HTML through. */
const anyHtml = (say: Step["say"], ...first: Step[]) => ({
  script: [...first, { say, code: both }],
  iframe: [...first, { say, code: frame }],
});

const uploaded: Step[] = [
  { say: "uploadGif", holds: "gif" },
  { say: "linkGif", code: ({ link }) => link },
];

const committed: Step[] = [
  { say: "commitGif", holds: "gif" },
  { say: "markdown", code: markdownPicture },
];

const throughPen = (say: Step["say"], line: (user: string, id: string) => string): Step[] => [
  { say: "makePen", code: penHtml },
  {
    say,
    holds: "pen",
    code(post) {
      const pen = penOf(post.pen);
      return pen && line(pen.user, pen.id);
    },
  },
];

const penAddress = (user: string, id: string) => `https://codepen.io/${user}/pen/${id}`;
/** React warns of any other spelling. */
const JSX_BORDER: Keys = { frameBorder: "0" };

export const PLATFORMS = {
  tistory: {
    routes: {
      script: [
        { say: "tistorySkin", code: (post) => script(post) },
        { say: "tistoryPost", code: figure },
      ],
      iframe: [{ say: "tistoryPost", code: frame }],
      picture: uploaded,
    },
  },
  velog: {
    note: "velog",
    routes: {
      pen: throughPen("pastePen", (user, id) => `!codepen[${user}/embed/${id}?default-tab=result]`),
      picture: uploaded,
    },
  },
  naver: { note: "naver", routes: { picture: uploaded } },
  medium: { note: "medium", routes: { pen: throughPen("mediumPen", penAddress), picture: uploaded } },
  devto: {
    note: "devto",
    routes: { pen: throughPen("pastePen", (user, id) => `{% codepen ${penAddress(user, id)} %}`), picture: uploaded },
  },
  notion: { routes: { iframe: [{ say: "notion", code: (post) => post.frame }], picture: uploaded } },
  github: { note: "github", routes: { picture: committed } },
  hugo: {
    routes: {
      ...anyHtml("markdown", { say: "hugoConfig", code: () => "markup.goldmark.renderer.unsafe = true" }),
      picture: committed,
    },
  },
  jekyll: { routes: { ...anyHtml("markdown"), picture: committed } },
  mdx: {
    routes: {
      script: [
        { say: "mdxConfig", code: (post) => `scripts: [{ src: ${JSON.stringify(post.script)}, defer: true }],` },
        { say: "mdx", code: figure },
      ],
      iframe: [{ say: "mdx", code: (post) => iframe(post, JSX_BORDER) }],
      picture: committed,
    },
  },
  astro: {
    routes: {
      // Astro would otherwise try to bundle the script.
      script: [{ say: "astro", code: (post) => scriptAndFigure(post, { "is:inline": "" }) }],
      iframe: [{ say: "astro", code: frame }],
      picture: committed,
    },
  },
  mdbook: { routes: { ...anyHtml("markdown"), picture: committed } },
  wordpress: { note: "wordpress", routes: { ...anyHtml("wordpress"), picture: uploaded } },
  jupyter: {
    note: "jupyter",
    routes: {
      script: [{ say: "jupyter", code: (post) => python(both(post)) }],
      iframe: [{ say: "jupyter", code: (post) => python(frame(post)) }],
      picture: committed,
    },
  },
  other: { note: "other", routes: { ...anyHtml("html"), picture: uploaded } },
} satisfies Record<string, Platform>;

export type PlatformName = keyof typeof PLATFORMS;
