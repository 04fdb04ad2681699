export {
  BLACK,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  LIT,
  type MapObject,
  type MapSource,
  type MapValue,
  type Picture,
  type TileSource,
  TRANSPARENT,
  valueCount,
} from "./art.ts";
export { type Bitmap, bitAt, bitmapBytes, compileBitmap, litPart, masksOverlap } from "./bitmap.ts";
export { blit, MAX_SCALE } from "./blit.ts";
export type { Chrome } from "./chrome.ts";
export { CODE_PAGE, ICONS, mapsToItself, missingGlyphs, toGlyphs } from "./code-page.ts";
export { Display } from "./display.ts";
export { MIRROR_X, MIRROR_Y } from "./flip.ts";
export { GLYPHS } from "./font.ts";
export { Framebuffer } from "./framebuffer.ts";
export { hashFrame } from "./hash.ts";
export type { KeyHint } from "./key-hints.ts";
export { drawLink, LINK_STYLES, type LinkStyle, MAX_WEIGHT } from "./link.ts";
export { drawOverlay, OVERLAY_COLOUR, Overlay, type OverlayShape } from "./overlay.ts";
export type { Pen } from "./pen.ts";
export { PHOSPHORS, type Phosphor, presentFrame } from "./present.ts";
export {
  COLS,
  CONTENT_HEIGHT,
  CONTENT_ROWS,
  CONTENT_TOP,
  CONTENT_WIDTH,
  PACKED_BYTES,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  type SurfaceKind,
} from "./screen.ts";
export {
  MAX_PICTURE_SIDE,
  outlinePicture,
  PIXEL_CHARACTERS,
  pictureOf,
  ringPicture,
  rowsPicture,
  turnPicture,
} from "./shapes.ts";
export { compileSprite, drawBitmap, type Sprite, spriteFrame, spriteOf } from "./sprite.ts";
export { ALIGNS, type Align, PLAIN, type Style } from "./style.ts";
export type { ErrorScreen, Menu, OutcomeScreen } from "./system-screens.ts";
export { drawText, textWidth } from "./text.ts";
export { TRANSITION_TICKS } from "./transition.ts";
export { type Scene, View } from "./view.ts";
export { drawGauge, drawPanel } from "./widgets.ts";
