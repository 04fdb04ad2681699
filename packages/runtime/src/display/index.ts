export {
  type Animation,
  type AnimationSource,
  animationOf,
  frameAt,
  MAX_PLAYS,
  MIN_FRAME_TICKS,
  ticksLeftAt,
  USUAL_FRAME_TICKS,
} from "./animation.ts";
export { BLACK, LIT, type Picture, TRANSPARENT } from "./art.ts";
export { type Bitmap, bitAt, bitmapBytes, compileBitmap, litPart, masksOverlap, withoutStamps } from "./bitmap.ts";
export { blit, MAX_SCALE } from "./blit.ts";
export type { Chrome } from "./chrome.ts";
export { CODE_PAGE, charactersOf, ICONS, mapsToItself, missingGlyphs, splitAtGlyphs, toGlyphs } from "./code-page.ts";
export { Display } from "./display.ts";
export { drawFrame } from "./draw-frame.ts";
export { MIRROR_X, MIRROR_Y } from "./flip.ts";
export { GLYPHS } from "./font.ts";
export { Framebuffer } from "./framebuffer.ts";
export { hashFrame } from "./hash.ts";
export type { KeyHint } from "./key-hints.ts";
export { drawLink, LINK_STYLES, type LinkStyle, MAX_WEIGHT } from "./link.ts";
export { drawOverlay, OVERLAY_COLOUR, Overlay, type OverlayShape } from "./overlay.ts";
export type { Pen } from "./pen.ts";
export {
  bitmapPicture,
  MAX_PICTURE_SIDE,
  MAX_ROTATIONS,
  outlinePicture,
  PIXEL_CHARACTERS,
  pictureOf,
  polygonPicture,
  ringPicture,
  rowsPicture,
  transpose,
  turnPicture,
} from "./pictures.ts";
export type { FramePart } from "./pose.ts";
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
export { outlineShape, polygonShape, ringShape, type Shape } from "./shape.ts";
export { shapeBitmap } from "./shape-blit.ts";
export { compileFont, type Font, MAX_GLYPH_GAP, toFontGlyphs } from "./sheet-font.ts";
export {
  compileSprite,
  frameIndex,
  type SliceKey,
  type Sprite,
  type SpriteFrame,
  type SpriteSource,
  sliceAt,
  spriteFrame,
  spriteOf,
} from "./sprite.ts";
export { ALIGNS, type Align, INKS, PLAIN, type SpriteStyle } from "./style.ts";
export type { ErrorScreen, Menu, OutcomeScreen } from "./system-screens.ts";
export { drawText, textHeight, textWidth } from "./text.ts";
export { TRANSITION_TICKS } from "./transition.ts";
export { type Scene, type Showing, View } from "./view.ts";
export { drawGauge, drawPanel } from "./widgets.ts";
export { wrapBytes, wrapGlyphs } from "./wrapping.ts";
