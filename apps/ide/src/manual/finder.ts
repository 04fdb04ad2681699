import MiniSearch from "minisearch";
import type { Section } from "./section.ts";

const MOST_FOUND = 12;
const EXCERPT_BEFORE = 50;
const EXCERPT_LENGTH = 170;

/** A name such as `draw-sprite` or `map-fov` is one word, and so is each of its parts. */
const WORD = /[\p{L}\p{N}][\p{L}\p{N}!?*>-]*/gu;

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export interface Hit extends Section {
  /** The words round the first match. */
  readonly excerpt: string;
}

function excerptOf(text: string, terms: readonly string[]): string {
  const lower = text.toLowerCase();
  const first = Math.min(...terms.map((term) => lower.indexOf(term)).filter((at) => at >= 0), text.length);
  const from = first < EXCERPT_BEFORE || first === text.length ? 0 : text.indexOf(" ", first - EXCERPT_BEFORE) + 1;
  const to = from + EXCERPT_LENGTH;
  return `${from > 0 ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`;
}

/** Gives the function that finds the sections with all of some words, the best first. */
export function finderOf(sections: readonly Section[]): (query: string) => Hit[] {
  const index = new MiniSearch<Section & { id: number }>({
    fields: ["heading", "page", "text"],
    tokenize: (text) => wordsOf(text).flatMap((word) => (word.includes("-") ? [word, ...word.split("-")] : word)),
    searchOptions: { tokenize: wordsOf, boost: { heading: 6, page: 2 }, prefix: true, fuzzy: 0.2, combineWith: "AND" },
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));
  return (query) =>
    index
      .search(query)
      .slice(0, MOST_FOUND)
      .map(({ id, terms }) => ({ ...sections[id], excerpt: excerptOf(sections[id].text, terms) }));
}
