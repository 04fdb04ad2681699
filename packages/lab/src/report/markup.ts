import { escapeMarkup } from "../../../exporter/src/markup.ts";

/** HTML that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

type Piece = Markup | string | number | false | undefined | readonly Piece[];

function write(piece: Piece): string {
  if (piece instanceof Markup) return piece.text;
  if (typeof piece === "object") return piece.map(write).join("");
  return piece === false || piece === undefined ? "" : escapeMarkup(String(piece));
}

/** A template in which whatever is not itself `Markup` stays text. */
export function html(strings: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...pieces.map(write)));
}
