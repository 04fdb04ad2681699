import { extensionOf } from "@amberdeck/emulator/cart";
import { archiveAround, rootsOf } from "../../../project/cart-roots.ts";
import { currentProject } from "../../../project/index.ts";
import { showDialog, toast } from "../../../widgets/index.ts";
import { type FileArt, fileArtOf } from "../catalog.ts";
import { useArtChoice } from "../choice.ts";
import { MapImport, SpriteImport, TilesetImport } from "./ImportDialog.tsx";
import { type Dropped, isMap, isVersionOf, placeMap, readDropped } from "./placing.ts";

const IMAGES = ["png", "aseprite", "ase"];

/** The art of every cart of the project that comes from a file and can be changed. */
function changeableArt(): FileArt[] {
  const { files } = currentProject();
  const all = rootsOf(files).flatMap((root) => fileArtOf(files, root));
  return all.filter(({ path }) => archiveAround(files, path) === undefined);
}

/** A new version of a file goes to the cart that has the old one, and a new file to the cart on show in the Art tab. */
function rootFor(file: string): string {
  const { root } = useArtChoice.getState();
  const holders = changeableArt().flatMap((art) => (isVersionOf(file, art) ? art.root : []));
  if (holders.length > 0) return holders.includes(root) ? root : holders[0];
  const { files } = currentProject();
  return rootsOf(files).includes(root) && archiveAround(files, `${root}/`) === undefined ? root : "";
}

/** Offers each dropped map with its tilesets, and gives the names of the files that went to them. */
async function offerMaps(dropped: Dropped): Promise<string[]> {
  const taken: string[] = [];
  for (const [file, bytes] of [...dropped].filter(isMap)) {
    const root = rootFor(file);
    await showDialog((close) => <MapImport {...{ file, bytes, root, dropped }} close={() => close()} />);
    taken.push(file, ...placeMap(new Map(), file, bytes, dropped).used);
  }
  return taken;
}

/** Offers the dropped files that a map of the project draws on as their new versions, and gives their names. */
async function offerTilesets(dropped: Dropped): Promise<string[]> {
  const taken: string[] = [];
  for (const map of changeableArt().filter(({ kind }) => kind === "map")) {
    const { files } = currentProject();
    const bytes = files.get(map.path);
    const { added, used } = placeMap(files, map.path, bytes ?? new Uint8Array(), dropped, map.root);
    if (used.length === 0) continue;
    if (added.size > 0) await showDialog((close) => <TilesetImport {...{ map, added, used }} close={() => close()} />);
    else if (!used.every((file) => taken.includes(file)))
      toast(`The map ${map.name} has this ${used.join(", ")} already.`);
    taken.push(...used);
  }
  return taken;
}

/** Offers each map in turn, then new versions of tilesets, and then, as a sprite, each image that no map uses. */
export async function importFiles(given: readonly File[]): Promise<void> {
  const left = new Map(await readDropped(given));
  for (const file of await offerMaps(new Map(left))) left.delete(file);
  for (const file of await offerTilesets(new Map(left))) left.delete(file);
  for (const [file, bytes] of left) {
    if (!IMAGES.includes(extensionOf(file))) continue;
    left.delete(file);
    await showDialog((close) => <SpriteImport {...{ file, bytes }} root={rootFor(file)} close={() => close()} />);
  }
  if (left.size > 0) {
    const names = [...left.keys()].join(", ");
    throw new Error(
      `Left out: ${names}. It is no PNG, Aseprite file or map, and no map uses it. Bring a tileset with its map.`,
    );
  }
}
