import type { Picture } from "@amberdeck/runtime/display";
import type { EditorContext } from "../../../editor/index.ts";
import { cartRootOf } from "../../../project/cart-roots.ts";
import { currentProject } from "../../../project/index.ts";
import { catalogOf, framesOfArt } from "../catalog.ts";
import { blankCanvas, drawPicture, scaleToFit } from "../pictures.ts";

const MOST_FRAMES = 8;
const SHEET_WIDTH = 440;
const SHEET_HEIGHT = 128;
const GAP = 6;
/** What comes before a word that names a sprite, and is not a variable that happens to be called the same. */
const BEFORE_NAME = /(?:'|\((?:defsprite|picture)\s+|\(deffont\s+\S+\s+|\(tile\s+"(?:\\.|[^"\\])*"\s+)$/;

/** The frames side by side, on a ground that tells black from transparent. */
function sheetUrl(frames: readonly Picture[]): string {
  const total = {
    width: frames.reduce((sum, { width }) => sum + width, 0),
    height: Math.max(...frames.map(({ height }) => height)),
  };
  const scale = scaleToFit(total, SHEET_WIDTH, SHEET_HEIGHT, 6);
  const context = blankCanvas(
    Math.ceil(total.width * scale) + GAP * (frames.length + 1),
    Math.ceil(total.height * scale) + 2 * GAP,
  );
  context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue("--hover");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  let x = GAP;
  for (const frame of frames) {
    drawPicture(context, frame, x, GAP, scale);
    x += frame.width * scale + GAP;
  }
  return context.canvas.toDataURL();
}

export function previewOnHover({ monaco, pathOf }: EditorContext): void {
  monaco.languages.registerHoverProvider("kec", {
    async provideHover(model, position) {
      const word = model.getWordAtPosition(position);
      if (!word || !BEFORE_NAME.test(model.getLineContent(position.lineNumber).slice(0, word.startColumn - 1)))
        return null;
      const { files } = currentProject();
      const catalog = catalogOf(files, cartRootOf(files, pathOf(model)));
      const sprite = catalog.sprites.find(({ name }) => name === word.word);
      const frames = sprite ? await framesOfArt(catalog, sprite) : [];
      if (frames.length === 0) return null;
      const size = `${frames[0].width} × ${frames[0].height}${frames.length > 1 ? `, ${frames.length} frames` : ""}`;
      return {
        range: new monaco.Range(position.lineNumber, word.startColumn, position.lineNumber, word.endColumn),
        contents: [{ value: `![Sprite preview](${sheetUrl(frames.slice(0, MOST_FRAMES))})\n\n${size}` }],
      };
    },
  });
}
