import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked, type Token } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

/** A heading, and the words up to the next one. */
interface Passage {
  readonly level: number;
  readonly id: string;
  readonly heading: string;
  readonly text: string;
}

export interface ManualPage {
  /** From the repository's root, as are `links` and `images`. */
  readonly path: string;
  readonly html: string;
  /** The first has the page's title. */
  readonly passages: readonly Passage[];
  /** Those that stay in the repository, each with any `#anchor`. */
  readonly links: readonly string[];
  readonly images: readonly string[];
}

/** Where a file of the repository is in the built manual. A browser would download a LICENSE with no ending. */
export function builtName(path: string): string {
  return path.replace(/\.md(?=#|$)/, ".html").replace(/LICENSE$/, "LICENSE.txt");
}

function passagesOf(marked: Marked, tokens: readonly Token[]): Passage[] {
  const words: string[][] = [];
  for (const token of tokens) {
    if (token.type === "heading") {
      words.push([]);
      continue;
    }
    marked.walkTokens([token], (part) => {
      if ("text" in part && !("tokens" in part && part.tokens)) words.at(-1)?.push(part.text);
    });
  }
  return getHeadingList().map(({ level, id, raw }, i) => ({
    level,
    id,
    heading: raw,
    text: words[i]
      .join(" ")
      .replace(/\s+/g, " ")
      .replace(/ (?=[.,;:] )/g, ""),
  }));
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
  const source = readFileSync(join(root, path), "utf8");
  const html = marked.parse(source, { async: false });
  return { path, html, passages: passagesOf(marked, marked.lexer(source)), links: found.link, images: found.image };
}

/** Every page, with the README first. */
export function readManual(root: string): ManualPage[] {
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  return ["README.md", "CHANGELOG.md", "THIRD-PARTY.md", ...docs.map((name) => `docs/${name}`)].map((path) =>
    readPage(root, path),
  );
}
