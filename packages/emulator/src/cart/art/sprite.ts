import type { AnimationSource, Picture, SpriteSource } from "@amberdeck/runtime/display";
import { CartError, type FilePlace } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import type { ArtBudget } from "../limits.ts";
import type { SpriteOptions } from "../manifest.ts";
import { extensionOf } from "../paths.ts";
import { type Image, type ImageFile, PICTURE_OVERHEAD, toPicture } from "./image.ts";
import { animationOfTag } from "./tags.ts";

/** What the budget is charged for each frame that an animation shows. */
const STEP_BYTES = 32;

async function decodeImageFile(file: CartFile, budget: ArtBudget, place: () => FilePlace): Promise<ImageFile> {
  switch (extensionOf(file.path)) {
    case "png":
      return { images: [(await import("./png.ts")).decodePng(file, budget)], durations: [], tags: [], slices: [] };
    case "aseprite":
    case "ase":
      return (await import("./aseprite.ts")).decodeAseprite(file, budget);
    default:
      throw new CartError(`${file.path} is not a supported image; use .png, .aseprite or .ase`, place());
  }
}

/** The images in a file, by the decoder for its extension. `place` is where the file was asked for. */
export async function decodeImages(
  file: CartFile,
  budget: ArtBudget,
  place: () => FilePlace,
): Promise<Iterable<Image>> {
  return (await decodeImageFile(file, budget, place)).images;
}

/** Of several with one name, the first stands, as it does in Aseprite. */
function firstOfEachName<T extends { readonly name: string }>(all: readonly T[]): T[] {
  const seen = new Set<string>();
  return all.filter(({ name }) => !seen.has(name) && seen.add(name));
}

export async function readSprite(
  file: CartFile,
  options: SpriteOptions,
  budget: ArtBudget,
  place: () => FilePlace,
): Promise<SpriteSource> {
  const { images, durations, tags, slices } = await decodeImageFile(file, budget, place);
  const frames: Picture[] = [];
  for (const image of images) {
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
  // Where each image is cut into several frames, an animation shows the first of them.
  const perImage = frames.length / durations.length;
  const overFrames = (animation: AnimationSource): AnimationSource => {
    budget.spend(file.path, STEP_BYTES * animation.frames.length);
    return { ...animation, frames: animation.frames.map((image) => image * perImage) };
  };
  return {
    frames,
    timeline: durations.length > 1 ? overFrames({ frames: [...durations.keys()], durations, shows: 0 }) : null,
    animations: firstOfEachName(tags).map((tag) => [tag.name, overFrames(animationOfTag(tag, durations))]),
    slices: firstOfEachName(slices).map(({ name, keys }) => [
      name,
      keys.map((key) => ({ ...key, frame: key.frame * perImage })),
    ]),
  };
}
