import { TICKS_A_SECOND } from "../pace/index.ts";
import type { ByteString } from "../text/index.ts";
import { glyphsFor, ICONS } from "./code-page.ts";
import type { Framebuffer } from "./framebuffer.ts";
import { hintLine, type KeyHint, sameHints } from "./key-hints.ts";
import { Pen } from "./pen.ts";
import { COLS, CONTENT_BOTTOM, CONTENT_TOP, SCREEN_HEIGHT, type SurfaceKind } from "./screen.ts";
import { drawGlyphs, fitGlyphs } from "./text.ts";

const TITLE_BESIDE_NOTICE = 24;
const RULE = glyphsFor(" │ ");
const CREDITS = glyphsFor("¤");
const NOTICE_OPEN = glyphsFor("░▒▓█ ");
const NOTICE_CLOSE = glyphsFor(" █▓▒░");

/** What rows 0 and 74 show. */
export interface Chrome {
  readonly tick: number;
  readonly kind: SurfaceKind;
  readonly title: ByteString;
  readonly notice: ByteString | null;
  readonly credits: number;
  readonly hints: readonly KeyHint<ByteString>[];
}

function secondsOf({ tick }: Chrome): number {
  return Math.floor(tick / TICKS_A_SECOND);
}

export function sameChrome(a: Chrome, b: Chrome): boolean {
  return (
    secondsOf(a) === secondsOf(b) &&
    a.kind === b.kind &&
    a.title === b.title &&
    a.notice === b.notice &&
    a.credits === b.credits &&
    sameHints(a.hints, b.hints)
  );
}

function timer(seconds: number): string {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `T+${twoDigits(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
}

/** Row 0, as a glyph string. */
export function statusLine(chrome: Chrome): string {
  const battery = String.fromCharCode(ICONS.battery);
  const lead = ` ${battery} ${timer(secondsOf(chrome))}${RULE}${chrome.kind.toUpperCase()}${RULE}`;
  const credits = `${RULE}${CREDITS} ${chrome.credits} `;
  const end = COLS - credits.length;
  if (!chrome.notice) return (lead + fitGlyphs(chrome.title, end - lead.length)).padEnd(end) + credits;
  const left = `${lead}${fitGlyphs(chrome.title, TITLE_BESIDE_NOTICE)} `;
  const room = end - left.length - NOTICE_OPEN.length - NOTICE_CLOSE.length;
  const notice = NOTICE_OPEN + fitGlyphs(chrome.notice, room) + NOTICE_CLOSE;
  return (left.padEnd((COLS - notice.length) >> 1) + notice).padEnd(end) + credits;
}

function paintRow(pen: Pen, glyphs: string): void {
  pen.clear();
  drawGlyphs(pen, glyphs, 0, 0, 1, false);
}

export function paintChrome(frame: Framebuffer, chrome: Chrome): void {
  paintRow(new Pen(frame, 0, CONTENT_TOP), statusLine(chrome));
  paintRow(new Pen(frame, CONTENT_BOTTOM, SCREEN_HEIGHT), hintLine(chrome.hints));
}
