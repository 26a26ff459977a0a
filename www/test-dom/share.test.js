// What the share dialog gives to paste, and what it says of what is typed in it.
import { expect, snippets, test } from "./site.js";

const SAMPLE = "size=3&steps=2&step=1";

test("every form of a pen's address gives the line that each platform takes", async ({ share }) => {
  const dialog = await share(SAMPLE);
  const [id, secret] = ["0198d397-5bca-72e8-8249-adeea4529e14", "1a093e1a90d947db85ef4fce6fa300da"];
  // The last column says whether Forem's codepen_tag.rb takes the address.
  const pens = [
    [`https://codepen.io/editor/kim/pen/${id}?file=%2Findex.html`, `editor/kim/pen/${id}`, true],
    [` codepen.io/kim/pen/${id}/ `, `editor/kim/pen/${id}`, true],
    [`https://codepen.io/editor/kim/pen/${id}/${secret}`, `editor/kim/pen/${id}/${secret}`, true],
    [`<iframe src="https://codepen.io/editor/k-m/embed/preview/${id}?a=b">`, `editor/k-m/pen/${id}`, true],
    ["https://CodePen.io/team/acme/full/abXYz", "team/acme/pen/abXYz", true],
    [`https://codepen.io/kim/pen/${secret}`, `kim/pen/${secret}`, true],
    [`https://codepen.io/kim/pen/abXYz/${secret}`, `kim/pen/abXYz/${secret}`, false],
    [`https://codepen.io/editor/team/acme/pen/${id}`, `editor/team/acme/pen/${id}`, false],
  ];
  for (const [typed, path, suitsDevTo] of pens) {
    await snippets(dialog, "Medium");
    await dialog.getByLabel("The pen's address", { exact: true }).fill(typed);
    expect((await snippets(dialog, "Medium"))[1]).toBe(`https://codepen.io/${path}`);
    expect((await snippets(dialog, "velog"))[1]).toBe(
      `!codepen[${path.replace("/pen/", "/embed/")}?default-tab=result]`,
    );
    expect((await snippets(dialog, "dev.to"))[1]).toBe(
      suitsDevTo ? `{% codepen https://codepen.io/${path} %}` : undefined,
    );
    await expect(dialog.getByRole("alert")).toHaveCount(suitsDevTo ? 0 : 1);
  }
});

test("Tistory's steps upload the script to the skin, and keep phones on the skin", async ({ shareUnpublished }) => {
  const dialog = await shareUnpublished(`${SAMPLE}&lang=ko`);
  expect((await snippets(dialog, "티스토리"))[0]).toContain('src="./images/heatwalk.js"');
  await expect(dialog.getByRole("listitem")).toContainText([
    "파일업로드",
    "</head>",
    "모바일웹 자동 연결",
    "HTML 모드",
  ]);
});
