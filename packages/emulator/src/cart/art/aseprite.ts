import { CartError, decoding } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import { type ArtBudget, checkImageSize } from "../limits.ts";
import { type AsepriteFile, type AsepriteFrame, type Cel, type Layer, parseAseprite } from "./aseprite-file.ts";
import type { Image } from "./image.ts";
import { inflateExactly } from "./inflate.ts";

const BLEND_MODES =
  "Normal,Multiply,Screen,Overlay,Darken,Lighten,Color Dodge,Color Burn,Hard Light,Soft Light,Difference,Exclusion,Hue,Saturation,Color,Luminosity,Addition,Subtract,Divide".split(
    ",",
  );

function unsupportedIn(layer: Layer): string | undefined {
  if (layer.kind === "tilemap") return "tilemap layers are not supported; convert it to an ordinary layer";
  if (layer.blend !== 0) {
    return `the blend mode ${BLEND_MODES[layer.blend] ?? layer.blend} is not supported; use Normal, or flatten it`;
  }
  if (layer.kind === "group" && layer.opacity < 255) return "group opacity is not supported; set it on the layers";
  return undefined;
}

function unpack({ image }: Cel, pixelBytes: number): Uint8Array {
  const size = image.width * image.height * pixelBytes;
  if (image.compressed) return inflateExactly(image.data, size);
  if (image.data.length < size) throw new Error("it is cut short");
  return image.data;
}

/** Paints a cel over the canvas, by the Normal blend mode. */
function paintCel(canvas: Image, file: AsepriteFile, { palette }: AsepriteFrame, cel: Cel): void {
  const { pixelBytes } = file;
  const layer = file.layers[cel.layer];
  const data = unpack(cel, pixelBytes);
  const { rgba } = canvas;
  const indexed = pixelBytes === 1;
  const colours = indexed ? palette : data;
  const [channelStep, alphaAt] = pixelBytes === 2 ? [0, 1] : [1, 3];
  const clearIndex = indexed && !layer.background ? file.transparentIndex : -1;
  const opacity = (cel.opacity * layer.opacity) / (255 * 255);
  const right = Math.min(canvas.width, cel.x + cel.image.width);
  const bottom = Math.min(canvas.height, cel.y + cel.image.height);
  for (let y = Math.max(0, cel.y); y < bottom; y++) {
    for (let x = Math.max(0, cel.x); x < right; x++) {
      const at = ((y - cel.y) * cel.image.width + x - cel.x) * pixelBytes;
      const from = indexed ? data[at] * 4 : at;
      const over = colours[from + alphaAt] * opacity;
      if (over === 0 || data[at] === clearIndex) continue;
      const to = (y * canvas.width + x) * 4;
      const under = rgba[to + 3] * (1 - over / 255);
      for (let channel = 0; channel < 3; channel++) {
        const mixed = colours[from + channel * channelStep] * over + rgba[to + channel] * under;
        rgba[to + channel] = Math.round(mixed / (over + under));
      }
      rgba[to + 3] = Math.round(over + under);
    }
  }
}

function shownCels(file: AsepriteFile, frame: AsepriteFrame): Cel[] {
  return [...frame.cels.values()]
    .filter((cel) => file.layers[cel.layer]?.shown && cel.image.width * cel.image.height > 0)
    .sort((a, b) => a.layer + a.z - (b.layer + b.z) || a.z - b.z);
}

/** Each frame, with its visible layers flattened. They are made one at a time, as they are taken. */
export function* decodeAseprite({ path, bytes }: CartFile, budget: ArtBudget): Generator<Image> {
  const format = "an Aseprite file";
  const file = decoding(path, format, () => parseAseprite(bytes));
  const { width, height } = file;
  checkImageSize(path, width, height);
  for (const layer of file.layers) {
    const reason = layer.shown && unsupportedIn(layer);
    if (reason) throw new CartError(`layer "${layer.name}": ${reason}`, path);
  }
  for (const frame of file.frames) {
    budget.spend(path, width * height);
    for (const { image } of shownCels(file, frame)) {
      checkImageSize(path, image.width, image.height);
      budget.spend(path, image.width * image.height + image.data.length);
    }
  }
  for (const frame of file.frames) {
    const canvas = { width, height, rgba: new Uint8Array(width * height * 4) };
    for (const cel of shownCels(file, frame)) decoding(path, format, () => paintCel(canvas, file, frame, cel));
    yield canvas;
  }
}
