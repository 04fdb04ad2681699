import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import type { Section } from "../src/manual/section.ts";
import { builtName, type ManualPage, readManual } from "./manual-pages.ts";

const own = (name: string): string => fileURLToPath(new URL(`../src/manual/${name}`, import.meta.url));

function headingHtml({ html }: ManualPage, id: string): string {
  return /^[^>]*>(.*?)<\/h\d>/.exec(html.slice(html.indexOf(` id="${id}"`)))?.[1] ?? "";
}

function titleHtml(page: ManualPage): string {
  return headingHtml(page, page.passages[0].id);
}

/** The pages as the README's table of contents has them: under its third-level headings, and in its order. */
function inParts([readme, ...others]: readonly ManualPage[]): { title: string; pages: ManualPage[] }[] {
  const placeOf = ({ path }: ManualPage): number => readme.html.lastIndexOf(`href="${builtName(path)}"`);
  const headings = readme.passages.filter(({ level }) => level === 3).map(({ id }) => id);
  const headingOver = (page: ManualPage): string | undefined =>
    headings.findLast((id) => readme.html.indexOf(` id="${id}"`) < placeOf(page));
  const inOrder = others.toSorted((a, b) => placeOf(a) - placeOf(b));
  return headings.map((id) => ({
    title: headingHtml(readme, id),
    pages: inOrder.filter((page) => headingOver(page) === id),
  }));
}

/** Every page, and the main headings of this one. */
function contents(shown: ManualPage, pages: readonly ManualPage[], top: string): string {
  const headings = shown.passages
    .filter(({ level }) => level === 2)
    .map(({ id }) => `<li><a href="#${id}">${headingHtml(shown, id)}</a>`);
  const entry = (page: ManualPage): string =>
    page === shown
      ? `<li><a href="#" aria-current="page">${titleHtml(page)}</a><ul>${headings.join("")}</ul>`
      : `<li><a href="${top}${builtName(page.path)}">${titleHtml(page)}</a>`;
  return inParts(pages)
    .map((part) => `<b>${part.title}</b><ul>${part.pages.map(entry).join("")}</ul>`)
    .join("");
}

function framed(page: ManualPage, pages: readonly ManualPage[]): string {
  const top = "../".repeat(page.path.split("/").length - 1) || "./";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleHtml(page)} · Amberdeck manual</title>
<link rel="icon" href="${top}../icon.svg">
<link rel="stylesheet" href="${top}manual.css">
<script type="module" src="${top}search.js"></script>
<header>
  <a href="${top}README.html#manual">Amberdeck manual</a>
  <form role="search">
    <input name="words" type="search" aria-label="Search the manual" placeholder="Search the manual" autocomplete="off">
    <div class="found"><output></output><ul aria-label="Results"></ul></div>
  </form>
</header>
<main>${page.html}</main>
<nav aria-label="Contents">${contents(page, pages, top)}</nav>
</html>`;
}

export function sectionsOf(pages: readonly ManualPage[]): Section[] {
  return pages.flatMap(({ path, passages }) =>
    passages.map(({ id, heading, text }) => ({
      address: `${builtName(path)}#${id}`,
      page: passages[0].heading,
      heading,
      text,
    })),
  );
}

/** Adds the manual to the built site as plain pages, laid out as in the repository so that their links hold. */
export function manual(root: string): Plugin {
  return {
    name: "manual",
    apply: "build",
    buildStart(): void {
      this.emitFile({ type: "chunk", id: own("search-box.ts"), fileName: "manual/search.js" });
    },
    generateBundle(): void {
      const pages = readManual(root);
      const emit = (path: string, source: string | Uint8Array): string =>
        this.emitFile({ type: "asset", fileName: `manual/${builtName(path)}`, source });
      for (const page of pages) emit(page.path, framed(page, pages));
      for (const path of new Set(["LICENSE", ...pages.flatMap(({ images }) => images)])) {
        emit(path, readFileSync(join(root, path)));
      }
      emit("manual.css", readFileSync(own("manual.css")));
      emit("sections.json", JSON.stringify(sectionsOf(pages)));
    },
  };
}
