import { extensionOf } from "@amberdeck/emulator/cart";
import { showDialog } from "../../../widgets/index.ts";
import { MapImport, SpriteImport } from "./ImportDialog.tsx";
import { readDropped } from "./placing.ts";

const MAPS = ["tmj", "tmx"];
const IMAGES = ["png", "aseprite", "ase"];

/** Offers each map in turn, with the other files as its tilesets; or, if there is no map, each image. */
export async function importFiles(files: readonly File[]): Promise<void> {
  const dropped = await readDropped(files);
  const having = (extensions: string[]): [string, Uint8Array][] =>
    [...dropped].filter(([file]) => extensions.includes(extensionOf(file)));
  const [Import, offered] = having(MAPS).length > 0 ? [MapImport, having(MAPS)] : [SpriteImport, having(IMAGES)];
  if (offered.length === 0 && files.length > 0)
    throw new Error(`${files[0].name} is no image or map. Bring a tileset together with its map.`);
  for (const [file, bytes] of offered) {
    await showDialog((close) => <Import file={file} bytes={bytes} dropped={dropped} close={() => close()} />);
  }
}
