import { type CartFiles, pathFrom } from "@amberdeck/emulator/cart";
import { type ManifestData, withManifestEdit } from "@amberdeck/emulator/cart/edit";
import type { FileArt } from "../catalog.ts";

/** Adds an entry to its cart's cart.toml, or gives one its new value. Comments and layout stay as they are. */
export function withArtEntry(files: CartFiles, { kind, name, root, path, options }: FileArt): CartFiles {
  const file = pathFrom(root, path);
  const { frame, invert, dither, scale, drawsObjects } = options;
  const given = Object.entries({ frame, invert, dither, scale, "draw-objects": drawsObjects }).filter(
    ([, value]) => value && value !== 1,
  );
  const entry = given.length > 0 ? { file, ...Object.fromEntries(given) } : file;
  const edit = (data: ManifestData): void => {
    if (kind === "map") data.maps = { ...data.maps, [name]: entry };
    else data.sprites = { ...data.sprites, [name]: entry };
  };
  return withManifestEdit(files, edit, root);
}
