import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileText, isStrayPath, MANIFEST } from "@amberdeck/emulator/cart";
import { readCartFolder } from "../../disk/cart.ts";
import { shippedPath } from "../../disk/shipped.ts";
import { writeWhole } from "../../disk/write.ts";
import { WrongCall } from "../../terminal/failure.ts";

const LONGEST_NAME = 63;

function shellWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function makeCart(folder: string, template: string): void {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && !(found.isDirectory() && readdirSync(folder).every(isStrayPath))) {
    throw new WrongCall(`${folder} is there already and is not an empty folder; nothing was changed`);
  }
  const name = basename(resolve(folder)).trim().slice(0, LONGEST_NAME) || template;
  for (const [path, bytes] of readCartFolder(shippedPath(`carts/${template}`))) {
    // A JSON string is a TOML one too.
    const renamed = (): string => fileText(path, bytes).replace(/^name = .*/m, () => `name = ${JSON.stringify(name)}`);
    writeWhole(join(folder, path), path === MANIFEST ? renamed() : bytes);
  }
  const word = shellWord(folder);
  console.log(`Made ${folder} from the ${template} template.\n`);
  console.log(`  amberdeck dev ${word}    edit and play it`);
  console.log(`  amberdeck test ${word}   run its replays`);
}
