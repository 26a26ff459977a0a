// What each platform lets through, and the steps that get a figure there.
import type { Keys } from "../engine/keys.js";
import { devtoLine, type Pen, penAddress, velogLine } from "./codepen.js";
import {
  figure,
  htmlPicture,
  iframe,
  jsxFigure,
  markdownPicture,
  type Post,
  penHtml,
  plainHtml,
  python,
  script,
  scriptAndFigure,
} from "./snippets.js";
import type { ShareWords } from "./words.js";

export type Route = "script" | "iframe" | "pen" | "picture";

export interface Step {
  instruction: keyof ShareWords["steps"];
  /** What to copy. Undefined until the writer has typed or downloaded what it needs. */
  code?(post: Post): string | undefined;
  /** Whether the code is pasted once for the whole site, and so says nothing of the figure. */
  isForSite?: boolean;
  /** A control that is part of the step: the button that makes the GIF, that and the PNG's, or the field for an address. */
  control?: "gif" | "pictures" | "pen" | "site";
}

/** Where a writer puts their own copy of the script. */
export interface Hosting {
  /** Names the step's words, and the address that is remembered. */
  name: keyof ShareWords["hosting"];
  /** What stands before the script's name in its address. Without it, only the writer knows the address. */
  folder?: string;
  /** What the writer may type in its place: a full address, or also a path on their site. */
  takes?: "address" | "path";
}

export interface Platform {
  /** The best one first. */
  routes: Partial<Record<Route, Step[]>>;
  /** Left out where the platform stores nothing but pictures. */
  hosting?: Hosting;
  /** The template code that gives the site's own folder, for a site that may not be at the top of its host. */
  root?: string;
  /** Turns HTML into what a sentence of the post can hold. False where a link would lose its attributes. */
  inProse?: ((markup: string) => string) | false;
  /** What limits the platform. Where it takes a script, that does not concern the GIF. */
  note?: keyof ShareWords["notes"];
}

export const OTHER_HOST: Hosting = { name: "elsewhere", takes: "address" };

const withScript = (post: Post) => scriptAndFigure(post);
const frame = (post: Post) => iframe(post);

/** The routes of a platform that takes any HTML in one paste. */
const anyHtml = (instruction: Step["instruction"]) => ({
  script: [{ instruction, code: withScript }],
  iframe: [{ instruction, code: frame }],
});

const uploaded: Step[] = [
  { instruction: "uploadGif", control: "pictures" },
  { instruction: "linkGif", code: ({ link }) => link },
];

const committed = (folder = "", instruction: Step["instruction"] = "commitGif"): Step[] => [
  { instruction, control: "gif" },
  { instruction: "markdown", code: (post) => markdownPicture(post, folder) },
];

const throughPen = (instruction: Step["instruction"], line: (pen: Pen) => string | undefined): Step[] => [
  { instruction: "makePen", code: penHtml },
  { instruction, control: "pen", code: ({ pen }) => pen && line(pen) },
];

/**
 * Hugo drops HTML from Markdown, but not from a shortcode, which unlike a setting cannot clash with the site's own.
 * This one also puts the site's folder before each path.
 */
const HUGO_SHORTCODE = '{{ replace .Inner `src="/` (print `src="` (relURL "")) | safeHTML -}}';

const inShortcode = (markup: string) => `{{< heatwalk >}}${markup}{{< /heatwalk >}}`;

const throughShortcode = (markup: (post: Post) => string | undefined): Step[] => [
  { instruction: "hugoShortcode", code: () => HUGO_SHORTCODE, isForSite: true },
  {
    instruction: "markdown",
    code: (post) => {
      const text = markup(post);
      return text && inShortcode(text);
    },
  },
];

/** React warns of any other spelling. */
const JSX_BORDER: Keys = { frameBorder: "0" };

export const PLATFORMS = {
  tistory: {
    hosting: { name: "tistory", folder: "./images/" },
    routes: {
      script: [
        { instruction: "tistorySkin", code: (post) => script(post), isForSite: true },
        { instruction: "tistoryMobile" },
        { instruction: "tistoryPost", code: figure },
      ],
      iframe: [{ instruction: "tistoryPost", code: frame }],
      picture: uploaded,
    },
  },
  velog: { note: "velog", routes: { pen: throughPen("pastePen", velogLine), picture: uploaded } },
  naver: { note: "naver", routes: { picture: uploaded } },
  medium: { note: "medium", routes: { pen: throughPen("mediumPen", penAddress), picture: uploaded } },
  devto: { note: "devto", routes: { pen: throughPen("pastePen", devtoLine), picture: uploaded } },
  notion: { routes: { iframe: [{ instruction: "notion", code: (post) => post.frame }], picture: uploaded } },
  github: { note: "github", routes: { picture: committed() } },
  hugo: {
    hosting: { name: "hugo", folder: "/" },
    inProse: inShortcode,
    routes: {
      script: throughShortcode(withScript),
      iframe: throughShortcode(frame),
      picture: [{ instruction: "hugoGif", control: "gif" }, ...throughShortcode((post) => htmlPicture(post, "/"))],
    },
  },
  jekyll: {
    hosting: { name: "jekyll", folder: "/assets/" },
    root: "{{ site.baseurl }}",
    routes: { ...anyHtml("markdown"), picture: committed("/assets/", "jekyllGif") },
  },
  mdx: {
    hosting: { name: "mdx", folder: "/", takes: "path" },
    routes: {
      script: [
        {
          instruction: "mdxConfig",
          code: (post) => `scripts: [{ src: ${JSON.stringify(post.script)}, defer: true }],`,
          isForSite: true,
        },
        { instruction: "mdx", code: jsxFigure },
      ],
      iframe: [{ instruction: "mdx", code: (post) => iframe(post, JSX_BORDER) }],
      picture: committed("./"),
    },
  },
  astro: {
    hosting: { name: "astro", folder: "/", takes: "path" },
    routes: {
      // Astro would otherwise try to bundle the script.
      script: [{ instruction: "astro", code: (post) => scriptAndFigure(post, { "is:inline": "" }) }],
      iframe: [{ instruction: "astro", code: frame }],
      picture: committed("./"),
    },
  },
  mdbook: { hosting: { name: "mdbook", folder: "" }, routes: { ...anyHtml("markdown"), picture: committed() } },
  wordpress: {
    note: "wordpress",
    hosting: { name: "wordpress", takes: "path" },
    routes: { ...anyHtml("wordpress"), picture: uploaded },
  },
  jupyter: {
    note: "jupyter",
    inProse: false,
    routes: {
      script: [{ instruction: "jupyter", code: (post) => python(withScript(post)) }],
      iframe: [{ instruction: "jupyter", code: (post) => python(frame(post)) }],
      picture: [
        { instruction: "commitGif", control: "gif" },
        { instruction: "markdownCell", code: (post) => markdownPicture(post, "") },
      ],
    },
  },
  other: {
    note: "other",
    hosting: { name: "other", folder: "", takes: "path" },
    routes: { ...anyHtml("html"), script: [{ instruction: "html", code: plainHtml }], picture: uploaded },
  },
} satisfies Record<string, Platform>;

export type PlatformName = keyof typeof PLATFORMS;
