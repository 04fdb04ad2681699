import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gatherCarts, isStrayPath } from "@amberdeck/emulator/cart";
import { withManifestEdit } from "@amberdeck/emulator/cart/edit";
import { readCartTree } from "../../disk/cart-tree.ts";
import { shippedPath } from "../../disk/shipped.ts";
import { type FileKind, OutputGuard } from "../../output/guard.ts";
import { WrongCall } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";

const LONGEST_NAME = 63;
const NEW_FILE: FileKind = { name: "empty", recognises: () => false };

function shellWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export async function makeCart(folder: string, template: string): Promise<void> {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && !(found.isDirectory() && readdirSync(folder).every(isStrayPath))) {
    throw new WrongCall(`${folder} is there already and is not an empty folder; nothing was changed`);
  }
  const name = basename(resolve(folder)).trim().slice(0, LONGEST_NAME) || template;
  const shipped = await gatherCarts((await readCartTree(shippedPath(`carts/${template}`))).files);
  const files = withManifestEdit(shipped, ({ cart }) => {
    cart.name = name;
  });
  const guard = new OutputGuard();
  const claims = [...files].map(async ([path, bytes]) => ({
    bytes,
    output: await guard.file("new", join(folder, path), NEW_FILE),
  }));
  for (const { bytes, output } of await Promise.all(claims)) output.write(bytes);
  const word = shellWord(folder);
  print(`Made ${folder} from the ${template} template.\n`);
  print(`  amberdeck dev ${word}    edit and play it`);
  print(`  amberdeck test ${word}   run its replays`);
}
