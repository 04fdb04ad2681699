import { readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isStrayPath, LONGEST_MANIFEST_NAME } from "@amberdeck/emulator/cart";
import { withOwnName } from "@amberdeck/emulator/cart/edit";
import { withCartErrors } from "../../disk/cart.ts";
import { type Additions, shippedCart, withAdditions } from "../../disk/shipped-carts.ts";
import { writeNewFiles } from "../../output/new-files.ts";
import { WrongCall } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";

export interface NewOptions extends Additions {
  readonly template: string;
}

function shellWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export async function makeCart(folder: string, { template, ...additions }: NewOptions): Promise<void> {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && !(found.isDirectory() && readdirSync(folder).every(isStrayPath))) {
    throw new WrongCall(`${folder} is there already and is not an empty folder; nothing was changed`);
  }
  const name = basename(resolve(folder)).trim().slice(0, LONGEST_MANIFEST_NAME) || template;
  const named = withOwnName(await shippedCart(template), name);
  await writeNewFiles("new", folder, await withCartErrors(named, () => withAdditions(named, additions)));
  const word = shellWord(folder);
  print(`Made ${folder} from the ${template} template.\n`);
  print(`  amberdeck dev ${word}    edit and play it`);
  print(`  amberdeck test ${word}   run its replays`);
}
