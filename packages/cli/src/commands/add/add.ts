import { join } from "node:path";
import { readCartFiles, withCartErrors } from "../../disk/cart.ts";
import { type Additions, withAdditions } from "../../disk/shipped-carts.ts";
import { writeWhole } from "../../disk/write.ts";
import { writeNewFiles } from "../../output/new-files.ts";
import { WrongCall } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";

export async function addToCart(path: string, additions: Additions): Promise<void> {
  const { use = [], include = [] } = additions;
  if (use.length + include.length === 0) throw new WrongCall("say what to add, as in --include toolbox or --use ui");
  const { files, folder } = await readCartFiles(path);
  if (folder === undefined) throw new WrongCall(`${path} is one file, and only a cart's folder can hold other carts`);
  const added = [...(await withCartErrors(files, () => withAdditions(files, additions)))];
  await writeNewFiles("add", folder, new Map(added.filter(([name]) => !files.has(name))));
  // The manifest goes last, so that it never names a cart that is not there.
  for (const [name, bytes] of added)
    if (files.has(name) && files.get(name) !== bytes) writeWhole(join(folder, name), bytes);
  for (const name of include) print(`${folder} now includes ${name}.`);
  for (const name of use) print(`${folder} now uses ${name}. Push its surfaces as '${name}/SURFACE.`);
}
