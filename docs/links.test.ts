import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { readManual } from "../apps/ide/build/manual-pages.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const pages = readManual(root);

function leadsSomewhere(link) {
  const [path, anchor] = link.split("#");
  const page = pages.find((each) => each.path === path);
  return path === "LICENSE" || (page && (!anchor || page.html.includes(` id="${anchor}"`)));
}

it.each(pages)("each link of $path leads to a page and a heading of the manual", ({ links, images }) => {
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
  expect(images.filter((image) => !existsSync(join(root, image)))).toEqual([]);
});

it("the README leads to every page", () => {
  const [readme, ...others] = pages;
  expect(others.map(({ path }) => path).filter((path) => !readme.links.includes(path))).toEqual([]);
});
