import * as blends from "color-blend";

interface Colour {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

/** The colour that one opaque colour gives over another, with channels from 0 to 255. */
export type BlendMode = (under: Colour, over: Colour) => Colour;

function byChannel(mix: (under: number, over: number) => number): BlendMode {
  return (under, over) => ({ r: mix(under.r, over.r), g: mix(under.g, over.g), b: mix(under.b, over.b), a: 1 });
}

const OF_WHOLE_COLOURS: readonly BlendMode[] = [blends.hue, blends.saturation, blends.color, blends.luminosity];

/** In Aseprite's order, after Normal. All but the last three are the web's. */
const BLEND_MODES: readonly BlendMode[] = [
  blends.multiply,
  blends.screen,
  blends.overlay,
  blends.darken,
  blends.lighten,
  blends.colorDodge,
  blends.colorBurn,
  blends.hardLight,
  blends.softLight,
  blends.difference,
  blends.exclusion,
  ...OF_WHOLE_COLOURS,
  byChannel((under, over) => Math.min(255, under + over)),
  byChannel((under, over) => Math.max(0, under - over)),
  byChannel((under, over) => (under === 0 ? 0 : Math.min(255, Math.round((255 * under) / over)))),
];

/** Null is Normal. Aseprite uses that in a greyscale file for the modes that need a hue. */
export function blendModeOf(number: number, isGrey: boolean): BlendMode | null {
  if (number > BLEND_MODES.length) throw new Error("it has a layer with an unknown blend mode");
  const mode = number === 0 ? null : BLEND_MODES[number - 1];
  return isGrey && mode && OF_WHOLE_COLOURS.includes(mode) ? null : mode;
}
