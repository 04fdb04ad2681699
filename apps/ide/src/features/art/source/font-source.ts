import { type Edit, itemsOf, nameOf, quotedIn } from "@amberdeck/cart-lisp/analysis/syntax";
import type { ArtDefinition } from "./definitions.ts";
import { quoted } from "./edits.ts";
import { stringIn } from "./forms.ts";

/** The name of the sprite whose frames are a font's glyphs. */
export function sheetNameOf({ form }: ArtDefinition): string | undefined {
  return nameOf(form.items[2]);
}

/** The characters that name those frames in turn, unless the cart has to run to work them out. */
export function charactersIn({ form }: ArtDefinition): string[] | undefined {
  const written = form.items.at(3);
  const strings = (written?.kind === "string" ? [written] : itemsOf(quotedIn(written))).map(stringIn);
  if (strings.length === 0 || strings.includes(undefined)) return undefined;
  return [
    ...strings
      .join("")
      .normalize("NFC")
      .replace(/[\r\n]/g, ""),
  ];
}

export function setCharacters({ form }: ArtDefinition, characters: string): Edit {
  const { start, end } = form.items[3];
  return { start, end, text: quoted(characters) };
}

/** What a frame is called that comes between two glyphs, until it is given a character. */
const UNNAMED_GLYPH = "□";

/**
 * Keeps a font's characters with their pictures when the frames of its sprite are arranged anew. `places` has the new
 * place of each frame, or -1 for one that goes.
 */
export function followGlyphs(font: ArtDefinition, places: readonly number[]): Edit[] {
  const characters = charactersIn(font) ?? [];
  const moved: string[] = [];
  for (const [frame, character] of characters.entries()) if (places[frame] >= 0) moved[places[frame]] = character;
  const text = Array.from(moved, (character) => character ?? UNNAMED_GLYPH).join("") || UNNAMED_GLYPH;
  return characters.length === 0 || text === characters.join("") ? [] : [setCharacters(font, text)];
}
