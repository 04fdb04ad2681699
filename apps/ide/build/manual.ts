import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import type { Plugin } from "vite";

interface ManualPage {
  /** From the repository's root, as are `links` and `images`. */
  readonly path: string;
  readonly html: string;
  /** Those that stay in the repository, each with any `#anchor`. */
  readonly links: readonly string[];
  readonly images: readonly string[];
}

/** Where a file of the repository is in the built manual. A browser would download a LICENSE with no ending. */
function builtName(path: string): string {
  return path.replace(/\.md(?=#|$)/, ".html").replace(/LICENSE$/, "LICENSE.txt");
}

function readPage(root: string, path: string): ManualPage {
  const found = { link: [] as string[], image: [] as string[] };
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token): void {
      if ((token.type !== "link" && token.type !== "image") || URL.canParse(token.href)) return;
      const target = token.href.startsWith("#") ? path + token.href : posix.join(posix.dirname(path), token.href);
      found[token.type === "link" ? "link" : "image"].push(target);
      token.href = builtName(token.href);
    },
  });
  const html = marked.parse(readFileSync(join(root, path), "utf8"), { async: false });
  return { path, html, links: found.link, images: found.image };
}

export function readManual(root: string): ManualPage[] {
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  return ["README.md", "CHANGELOG.md", "THIRD-PARTY.md", ...docs.map((name) => `docs/${name}`)].map((path) =>
    readPage(root, path),
  );
}

function framed({ path, html }: ManualPage): string {
  const top = "../".repeat(path.split("/").length - 1);
  const [, title] = /<h1[^>]*>(.*?)<\/h1>/.exec(html) ?? [];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Amberdeck manual</title>
<link rel="icon" href="${top}../icon.svg">
<link rel="stylesheet" href="${top}manual.css">
<nav>
  <a href="${top}README.html#manual">Contents</a>
  <a href="${top}docs/tutorial.html">Tutorial</a>
  <a href="${top}docs/deck.html">The deck</a>
  <a href="${top}docs/language.html">Language</a>
  <a href="${top}docs/builtins.html">Built-ins</a>
  <a href="${top}docs/verbs.html">Verbs</a>
</nav>
<main>${html}</main>
</html>`;
}

/** Adds the manual to the built site as plain pages, laid out as in the repository so that their links hold. */
export function manual(root: string): Plugin {
  return {
    name: "manual",
    generateBundle(): void {
      const pages = readManual(root);
      const emit = (path: string, source: string | Uint8Array): string =>
        this.emitFile({ type: "asset", fileName: `manual/${builtName(path)}`, source });
      for (const page of pages) emit(page.path, framed(page));
      for (const path of new Set(["LICENSE", ...pages.flatMap(({ images }) => images)])) {
        emit(path, readFileSync(join(root, path)));
      }
      emit("manual.css", readFileSync(new URL("manual.css", import.meta.url)));
    },
  };
}
