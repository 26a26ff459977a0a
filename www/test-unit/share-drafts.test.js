import { beforeEach, expect, test, vi } from "vitest";
import { fromHash } from "../engine/keys.js";
import { Drafts } from "../share/drafts.js";
import { read } from "./scenes.js";

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("sessionStorage", { getItem: (name) => stored.get(name), setItem: stored.set.bind(stored) });
});

function figure(hash) {
  const keys = fromHash(hash);
  const [scene, look] = read(keys);
  return { keys, scene, look };
}

const TYPED = { heading: "Mine", marks: [{ place: "1,1", note: "here" }], inputs: "size=3..5" };
const EMPTY = { heading: "", marks: [], inputs: "" };
const KNIGHT = "size=3&steps=2";

function typedFor(hash) {
  const drafts = new Drafts();
  drafts.open(figure(hash));
  Object.assign(drafts.settings, structuredClone(TYPED));
  drafts.identity.group = "pair";
  return drafts;
}

test("a figure that has not been copied keeps all that was typed as its scene changes", () => {
  const drafts = typedFor(KNIGHT);
  Object.assign(drafts.identity, { id: "mine", isIdFixed: true });
  for (const hash of ["size=3&steps=5", "size=6&steps=5&start=2,2", KNIGHT]) {
    drafts.open(figure(hash));
    expect(drafts.settings).toMatchObject(TYPED);
    expect(drafts.identity).toMatchObject({ id: "mine", group: "pair" });
  }
});

test("after a figure is copied, another scene starts empty, and can take its settings", () => {
  const drafts = typedFor(KNIGHT);
  drafts.publish();
  drafts.open(figure(`${KNIGHT}&start=1,1`));
  expect(drafts.settings).toMatchObject(EMPTY);
  expect(drafts.identity.group).toBe("");
  drafts.reuse();
  expect(drafts.settings).toMatchObject(TYPED);
  expect(drafts.identity.group).toBe("pair");
  drafts.settings.marks[0].note = "changed";
  drafts.open(figure(KNIGHT));
  expect(drafts.settings).toMatchObject(TYPED);
});

test("another problem, another model or another link takes nothing, and loses nothing", () => {
  const model = (name) =>
    `problem=model&model=${encodeURIComponent(`# ${name}\nsteps=1\nstart=0\ndef step(x): return x`)}`;
  for (const [first, second, isLink] of [
    [KNIGHT, "problem=snail"],
    [model("Coins"), model("Dice")],
    [KNIGHT, "size=5", true],
  ]) {
    const drafts = typedFor(first);
    if (isLink) drafts.leave();
    drafts.open(figure(second));
    expect(drafts.settings).toMatchObject(EMPTY);
    drafts.open(figure(first));
    expect(drafts.settings).toMatchObject(TYPED);
  }
});

test("a link to other steps of a scene takes its heading, but not its id or its group", () => {
  const drafts = typedFor(KNIGHT);
  Object.assign(drafts.identity, { id: "mine", isIdFixed: true });
  drafts.leave();
  drafts.open(figure("size=3&steps=5"));
  expect(drafts.settings).toMatchObject(TYPED);
  expect(drafts.identity).toMatchObject({ id: expect.stringMatching(/^knight-/), group: "" });
  drafts.open(figure(KNIGHT));
  expect(drafts.identity).toMatchObject({ id: "mine", group: "pair" });
});

test("a link's own heading is not replaced by an earlier figure's, and its loop stays with it", () => {
  const drafts = typedFor(KNIGHT);
  drafts.open(figure(`${KNIGHT}&heading=Theirs&autoplay`));
  expect(drafts.settings).toMatchObject({ ...EMPTY, heading: "Theirs", loop: true });
  drafts.open(figure("problem=snail"));
  expect(drafts.settings.loop).toBe(false);
});

test("each copied figure has its own id, group and pen, even at another step of one scene, and after a reload", () => {
  const hashes = [KNIGHT, `${KNIGHT}&step=1`, "size=3&steps=3", "size=4", "problem=snail"];
  let drafts = new Drafts();
  const ids = hashes.map((hash) => {
    drafts.open(figure(hash));
    expect(drafts.identity).toMatchObject({ group: "", pen: { address: "" } });
    drafts.identity.group = drafts.identity.pen.address = hash;
    drafts.publish();
    return drafts.identity.id;
  });
  expect(new Set(ids).size).toBe(hashes.length);
  drafts.store();
  drafts = new Drafts();
  for (const [at, hash] of hashes.entries()) {
    drafts.open(figure(hash));
    expect(drafts.identity).toMatchObject({ id: ids[at], group: hash, pen: { address: hash } });
  }
});

test("moving the preview on from a copied figure starts another, and moving it back returns to the first", () => {
  const drafts = typedFor(KNIGHT);
  const { id } = drafts.identity;
  drafts.publish();
  drafts.follow(figure(`${KNIGHT}&step=1`));
  expect(drafts.settings).toMatchObject(TYPED);
  expect(drafts.identity.group).toBe("");
  drafts.follow(figure(KNIGHT));
  expect(drafts.identity).toMatchObject({ id, group: "pair" });
  drafts.follow(figure(`${KNIGHT}&step=2`));
  expect([drafts.identity.id === id, drafts.isIdRepeated]).toEqual([false, false]);
  drafts.identity.id = id;
  expect(drafts.isIdRepeated).toBe(true);
});

test("clearing gives a new id, lasts, and can be undone", () => {
  const drafts = typedFor(KNIGHT);
  const { id } = drafts.identity;
  drafts.clear();
  drafts.open(figure(KNIGHT));
  expect(drafts.settings).toMatchObject(EMPTY);
  expect(drafts.identity.id).not.toBe(id);
  drafts.reuse();
  expect(drafts.settings).toMatchObject(TYPED);
});

test.each(["{", "null", "[null]", "[{}]"])("storage that holds %s is ignored", (text) => {
  sessionStorage.setItem("heatwalk-share-drafts-1", text);
  const drafts = new Drafts();
  drafts.open(figure(KNIGHT));
  expect(drafts.settings).toMatchObject(EMPTY);
});
