import "../art.css";
import { bitAt, CODE_PAGE, GLYPHS, ICONS, LIT, pictureOf, TRANSPARENT } from "@amberdeck/runtime/display";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { loadEditor, openPlace, useEditor } from "../../../editor/index.ts";
import { Dialog, showDialog } from "../../../widgets/index.ts";
import { quoted } from "../source/edits.ts";
import { Thumbnail } from "../Thumbnail.tsx";

const COLUMNS = 16;
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*("?)|;[^\n]*/gs;

const PAGE = GLYPHS.flatMap(({ ink }, code) => {
  const name =
    CODE_PAGE[code] === " "
      ? "space"
      : (CODE_PAGE[code] ?? Object.entries(ICONS).find(([, icon]) => icon === code)?.[0]);
  const hex = code.toString(16).padStart(2, "0").toUpperCase();
  return name
    ? [{ code, name, hex, picture: pictureOf(8, 8, (x, y) => (bitAt(ink, 1, x, y) ? LIT : TRANSPARENT)) }]
    : [];
});

/** What to type for a glyph after `before`: in a string, the character; elsewhere, an expression that gives it. */
function glyphSource(code: number, before: string): string {
  const character = CODE_PAGE[code];
  const last = [...before.matchAll(STRING_OR_COMMENT)].at(-1);
  const inText = last !== undefined && last.index + last[0].length === before.length && !last[1];
  if (inText) return quoted(character ?? String.fromCharCode(code)).slice(1, -1);
  return character === undefined ? `(char->string ${code})` : quoted(character);
}

function GlyphPicker({ close }: { close(code?: number): void }): ReactNode {
  const [active, setActive] = useState(PAGE[0]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const ahead = step > 0 ? PAGE : PAGE.toReversed();
    const next = ahead.find(({ code }) => (code - active.code) / step > 0 && (code - active.code) % step === 0);
    if (next) event.currentTarget.parentElement?.querySelectorAll("button")[PAGE.indexOf(next)].focus();
  };
  return (
    <Dialog
      title="Glyphs"
      description="Choose one to type it at the cursor. Any other character draws as □."
      width={560}
      footer={<span className="mono art-glyph-name">{`${active.name}   code ${active.code} (0x${active.hex})`}</span>}
      onClose={() => close()}
    >
      <div className="art-glyphs">
        {PAGE.map((glyph) => (
          <button
            key={glyph.code}
            type="button"
            aria-label={`${glyph.name} ${glyph.hex}`}
            tabIndex={glyph === active ? 0 : -1}
            style={{ gridArea: `${1 + Math.floor(glyph.code / COLUMNS)} / ${1 + (glyph.code % COLUMNS)}` }}
            onFocus={() => setActive(glyph)}
            onPointerEnter={(event) => event.currentTarget.focus()}
            onKeyDown={onKeyDown}
            onClick={() => close(glyph.code)}
          >
            <Thumbnail picture={glyph.picture} width={24} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export async function insertGlyph(): Promise<void> {
  const code = await showDialog<number>((close) => <GlyphPicker close={close} />);
  const { editor } = await loadEditor();
  const model = editor.getModel();
  const range = editor.getSelection();
  const { file } = useEditor.getState();
  if (code === undefined || file === undefined || !model || !range) return;
  const before = model.getValue().slice(0, model.getOffsetAt(range.getStartPosition()));
  editor.pushUndoStop();
  editor.executeEdits("glyph", [{ range, text: glyphSource(code, before), forceMoveMarkers: true }]);
  editor.pushUndoStop();
  openPlace({ file });
}
