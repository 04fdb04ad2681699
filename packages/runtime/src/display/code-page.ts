import type { ByteString } from "../text/index.ts";

const ASCII = String.fromCharCode(...Array.from({ length: 0x7f - 0x20 }, (_, i) => 0x20 + i));

const RUNS: readonly (readonly [first: number, characters: string])[] = [
  [0x01, "♠♣♥♦●○■□▲▼◄►λ¤★"],
  [0x20, ASCII],
  [0x80, "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬▁▂▃▄▅▆▇█"],
  [0xa0, "▀▄█▌▐░▒▓▏▎▍▌▋▊▉"],
  [0xb0, "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîï"],
  [0xe0, "←→↑↓≤≥≠≈∞±×÷¬∧∨⊕¥£€₿¢◐✖"],
];

/** The glyphs that no character stands for. */
export const ICONS = Object.freeze({ cartridge: 0x10, battery: 0x11, signal: 0x12, padlock: 0x13 });

/** `□`, for whatever is not on the code page. */
const MISSING = 0x08;

/** The code of each character on the page. A few blocks are there twice; the first code stands. */
const CODES = new Map<string, number>();
const characters = new Array<string | undefined>(256).fill(undefined);
for (const [first, run] of RUNS) {
  for (let i = 0; i < run.length; i++) {
    characters[first + i] = run[i];
    if (!CODES.has(run[i])) CODES.set(run[i], first + i);
  }
}

/** The character of each code, if it has one. */
export const CODE_PAGE: readonly (string | undefined)[] = Object.freeze(characters);

const UTF8_OR_STRAY_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf]|[\x80-\xff]/g;
const ONE_CHARACTER = new RegExp(`${UTF8_OR_STRAY_BYTE.source}|.`, "gs");
/** A stray byte is carried through normalisation as this plus its value: a lone surrogate, which no character is. */
const STRAY = 0xdc00;
const MARK = /\p{M}/u;
const VARIATION_SELECTORS = /[\ufe00-\ufe0f]/g;
/** Normalising takes quadratic time in a run of marks, and one that long draws as `□` however it ends. */
const MARKS_PAST_EIGHT = /(?<=\p{M}{8})\p{M}/gu;
/** Sets a code apart from the byte of the same value: `▼` is code 0A, and must not start a new line. */
const MAPPED = 0x100;

function decodeSequence(bytes: string): string {
  const lead = bytes.charCodeAt(0);
  if (bytes.length === 1) return String.fromCharCode(STRAY + lead);
  let point = lead & (0x7f >> bytes.length);
  for (let i = 1; i < bytes.length; i++) point = (point << 6) | (bytes.charCodeAt(i) & 0x3f);
  return String.fromCodePoint(point);
}

/** Composed characters, each with the marks that are left on it. */
function clustersOf(text: string): string[] {
  const clusters: string[] = [];
  for (const character of text.replace(VARIATION_SELECTORS, "").replace(MARKS_PAST_EIGHT, "").normalize("NFC")) {
    const last = clusters.length - 1;
    if (last >= 0 && clusters[last] !== "\n" && !CODES.has(character) && MARK.test(character))
      clusters[last] += character;
    else clusters.push(character);
  }
  return clusters;
}

/** The characters of a byte string, composed, as ordinary text. Each is drawn as one glyph. */
export function charactersOf(bytes: ByteString): string[] {
  return clustersOf(bytes.replace(UTF8_OR_STRAY_BYTE, decodeSequence));
}

/** A byte string cut into the bytes of each glyph, as they are written. */
export function splitAtGlyphs(bytes: ByteString): ByteString[] {
  const pieces: string[] = [];
  for (const [piece] of bytes.matchAll(ONE_CHARACTER)) {
    const last = pieces.length - 1;
    if (piece.length > 1 && last >= 0 && pieces[last] !== "\n" && MARK.test(decodeSequence(piece)))
      pieces[last] += piece;
    else pieces.push(piece);
  }
  return pieces as ByteString[];
}

function codeOf(cluster: string): number | undefined {
  if (cluster.length > 1) return undefined;
  if (mapsToItself(cluster)) return cluster.charCodeAt(0);
  const stray = cluster.charCodeAt(0) - STRAY;
  if (stray >= 0x80 && stray <= 0xff) return stray;
  const code = CODES.get(cluster);
  return code === undefined ? undefined : MAPPED + code;
}

/** The glyph string for characters of the code page that the firmware writes itself. */
export function glyphsFor(text: string): string {
  if (mapsToItself(text)) return text;
  return String.fromCharCode(...Array.from(text, (character) => codeOf(character) ?? MISSING));
}

/** Whether a string is its own glyph string, so that mapping it costs nothing. Only ASCII can be. */
export function mapsToItself(characters: string): boolean {
  for (let i = 0; i < characters.length; i++) {
    const code = characters.charCodeAt(i);
    if (code > 0x7e || (code < 0x20 && (code === 0 || code > ICONS.padlock))) return false;
  }
  return true;
}

/** Texts of up to this many bytes are remembered, this many at a time. */
const LONGEST_REMEMBERED = 512;
const MOST_REMEMBERED = 512;
/** Normalising is slow, and a cart draws much the same texts in every frame. It is only a cache. */
const remembered = new Map<string, string>();

/** Maps a byte string to a glyph string: one char a glyph, whose low byte is its code. Only a newline is `\n` in it. */
export function toGlyphs(bytes: ByteString): string {
  if (mapsToItself(bytes)) return bytes;
  if (bytes.length > LONGEST_REMEMBERED) return mapToPage(bytes);
  const known = remembered.get(bytes);
  if (known !== undefined) return known;
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  const glyphs = mapToPage(bytes);
  // Joining makes a new string, where a slice would keep all of a long one alive.
  remembered.set(bytes.split("").join(""), glyphs);
  return glyphs;
}

function mapToPage(bytes: ByteString): string {
  return charactersOf(bytes)
    .map((cluster) => String.fromCharCode(codeOf(cluster) ?? MISSING))
    .join("");
}

/** The characters of a byte string that draw as `□` for want of a glyph, each once, as ordinary text. */
export function missingGlyphs(bytes: ByteString): string[] {
  return [...new Set(charactersOf(bytes).filter((cluster) => codeOf(cluster) === undefined))];
}
