import {
  CONTENT_HEIGHT,
  CONTENT_WIDTH,
  compileBitmap,
  compileFont,
  drawText,
  type Font,
  MAX_GLYPH_GAP,
  type Picture,
  PLAIN,
  TRANSPARENT,
  textHeight,
  textWidth,
  toFontGlyphs,
} from "@amberdeck/runtime/display";
import { fromText } from "@amberdeck/runtime/text";
import { type ReactNode, useMemo, useState } from "react";
import { Empty } from "../../../widgets/index.ts";
import { type EditorProps, isWritten } from "../catalog.ts";
import { useArtChoice } from "../choice.ts";
import { editForms } from "../edit-art.ts";
import { FlagOption, NumberOption, Setting, TextField } from "../fields.tsx";
import { gridOf } from "../painter/grid.ts";
import { pictureDrawnBy } from "../pictures.ts";
import { charactersIn, setCharacters, sheetNameOf } from "../source/font-source.ts";
import { numbersOf, optionOf } from "../source/options.ts";
import { addFrame, framesOf } from "../source/sprite-source.ts";
import { Thumbnail } from "../Thumbnail.tsx";
import { FrameButtons } from "./FrameStrip.tsx";
import { PixelPainter } from "./PixelPainter.tsx";

const LONGEST_SAMPLE = 40;

function Sample({ font, characters }: { font: Font; characters: readonly string[] }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const text = typed ?? characters.slice(0, LONGEST_SAMPLE).join("");
  const picture = useMemo((): Picture => {
    const glyphs = toFontGlyphs(font, fromText(text));
    const width = Math.min(CONTENT_WIDTH, textWidth(glyphs, font) + 2);
    const height = Math.min(CONTENT_HEIGHT, textHeight(glyphs, font) + 2);
    return pictureDrawnBy(width, height, (pen) => drawText(pen, glyphs, 1, 1, { ...PLAIN, font }));
  }, [font, text]);
  return (
    <div className="art-settings art-foot">
      <Setting title="Try">
        <input
          className="input art-text"
          aria-label="Try some text"
          value={text}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      </Setting>
      <Thumbnail picture={picture} width={280} height={34} label="The text in this font" />
    </div>
  );
}

/** Edits a `deffont`, and the frames of its sprite as the glyphs that they are. */
export function FontEditor({ definition, catalog, sprites }: EditorProps): ReactNode {
  const { constants } = catalog;
  const { form } = definition;
  const sheetName = sheetNameOf(definition) ?? "";
  const sheet = catalog.sprites.filter(isWritten).find(({ name }) => name === sheetName);
  const frames = useMemo(() => (sheet ? framesOf(sheet, constants) : []), [sheet, constants]);
  const pictures = sprites.get(sheetName);
  const characters = useMemo(() => charactersIn(definition), [definition]);
  const isFixed = optionOf(form, "fixed") !== undefined;
  const fonts = useMemo(() => {
    const named = characters?.slice(0, pictures?.length ?? 0) ?? [];
    if (!pictures || named.length === 0) return undefined;
    const gap = (name: string): number | undefined =>
      numbersOf(form, name, constants).find((pixels) => pixels >= 0 && pixels <= MAX_GLYPH_GAP);
    const bitmaps = pictures.slice(0, named.length).map(compileBitmap);
    return {
      usual: compileFont(bitmaps, named, { isFixed }),
      own: compileFont(bitmaps, named, {
        isFixed,
        spacing: gap("spacing"),
        leading: gap("leading"),
        space: gap("space"),
      }),
    };
  }, [form, characters, pictures, constants, isFixed]);
  const chosen = useArtChoice(({ frame }) => frame);
  if (!characters) return <Empty>This font's characters are not written out, so it is edited in the source.</Empty>;

  const index = Math.min(chosen, characters.length - 1);
  const of = { owner: definition, clause: form };
  const problemWith = (text: string): string | undefined => {
    if (text === "") return "A font needs a character.";
    const room = sheet ? Number.POSITIVE_INFINITY : (pictures?.length ?? 0);
    return [...text].length > room ? `${sheetName} has only ${room} frames.` : undefined;
  };
  /** Each character past the sprite's last frame gets an empty one. */
  const name = (text: string): void => {
    const last = frames.at(-1);
    const blank = gridOf(last?.picture?.width ?? 8, last?.picture?.height ?? 8, () => TRANSPARENT);
    const missing = [...text.normalize("NFC")].slice(
      pictures?.length === undefined ? 0 : Math.max(pictures.length, frames.length),
    );
    const added = sheet ? missing.map(() => addFrame(sheet, last?.clause ?? sheet.form.items[1], blank)) : [];
    editForms([
      [sheet ?? definition, added],
      [definition, [setCharacters(definition, text)]],
    ]);
  };
  const gap = (option: string, title: string, usual = 0): ReactNode => (
    <Setting title={title}>
      <NumberOption {...{ of, constants }} name={option} labels={[title]} usual={[usual]} min={0} max={MAX_GLYPH_GAP} />
    </Setting>
  );
  const foot = (
    <>
      <div className="art-frames">
        <FrameButtons
          pictures={characters.map((_, i) => pictures?.[i])}
          names={characters}
          noun="Glyph"
          index={index}
          onChoose={(frame) => useArtChoice.setState({ frame })}
        />
      </div>
      <div className="art-settings art-foot">
        <Setting title="Characters">
          <TextField label="Characters" value={characters.join("")} check={problemWith} onCommit={name} />
        </Setting>
        {gap("spacing", "Spacing", fonts?.usual.spacing)}
        {gap("leading", "Leading", fonts?.usual.leading)}
        {gap("space", "Space", fonts?.usual.glyphs[" ".charCodeAt(0)].width)}
        <FlagOption of={of} name="fixed" written="(fixed)">
          Fixed width
        </FlagOption>
      </div>
      {fonts && <Sample font={fonts.own} characters={characters} />}
    </>
  );
  if (sheet) {
    return (
      <PixelPainter sprite={sheet} {...{ frames, index }} isGlyph>
        {foot}
      </PixelPainter>
    );
  }
  return (
    <div className="art-painter">
      <Empty>
        {pictures
          ? `The glyphs are the frames of ${sheetName}, which comes from a file.`
          : `There is no sprite called ${sheetName}.`}
      </Empty>
      {foot}
    </div>
  );
}
