import type { Picture } from "@amberdeck/runtime/display";
import { CartError, type FilePlace } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import type { ArtBudget } from "../limits.ts";
import type { SpriteOptions } from "../manifest.ts";
import { extensionOf } from "../paths.ts";
import { type Image, PICTURE_OVERHEAD, toPicture } from "./image.ts";

/** The images in a file, by the decoder for its extension. `place` is where the file was asked for. */
export async function decodeImages(
  file: CartFile,
  budget: ArtBudget,
  place: () => FilePlace,
): Promise<Iterable<Image>> {
  switch (extensionOf(file.path)) {
    case "png":
      return [(await import("./png.ts")).decodePng(file, budget)];
    case "aseprite":
    case "ase":
      return (await import("./aseprite.ts")).decodeAseprite(file, budget);
    default:
      throw new CartError(`${file.path} is not a supported image; use .png, .aseprite or .ase`, place());
  }
}

export async function readSprite(
  file: CartFile,
  options: SpriteOptions,
  budget: ArtBudget,
  place: () => FilePlace,
): Promise<Picture[]> {
  const frames: Picture[] = [];
  for (const image of await decodeImages(file, budget, place)) {
    const [width, height] = options.frame ?? [image.width, image.height];
    if (!(width > 0 && height > 0 && image.width % width === 0 && image.height % height === 0)) {
      const sheet = `${file.path} is ${image.width} x ${image.height}`;
      throw new CartError(`${sheet}, which is not a whole number of ${width} x ${height} frames`, place());
    }
    budget.spend(file.path, (image.width / width) * (image.height / height) * PICTURE_OVERHEAD);
    for (let y = 0; y < image.height; y += height) {
      for (let x = 0; x < image.width; x += width) frames.push(toPicture(image, { x, y, width, height }, options));
    }
  }
  return frames;
}
