import type { CartFiles } from "@amberdeck/emulator/cart";
import { pageOptions } from "@amberdeck/runtime/browser";
import { openReplay } from "../../machine/index.ts";
import { digestOf } from "../../project/digest.ts";
import { naming } from "../../project/incoming.ts";
import { cartNameOf, createProject, filesOfProject, listProjects } from "../../project/library.ts";
import { newId } from "../../project/open-project.ts";
import { openProject } from "../../project/opening.ts";
import { toast } from "../../widgets/index.ts";
import { LINKED_REPLAY, readFragment } from "./link.ts";

function same(a: CartFiles, b: CartFiles | undefined): boolean {
  return a.size === b?.size && [...a].every(([path, bytes]) => digestOf(bytes) === digestOf(b.get(path)));
}

/** The project that an earlier visit made of the same link, unless it has been edited since. */
async function earlierCopy(prefix: string, files: CartFiles): Promise<string | undefined> {
  for (const { id, deletedAt } of await listProjects()) {
    if (id.startsWith(prefix) && !deletedAt && same(files, await filesOfProject(id))) return id;
  }
  return undefined;
}

/** Opens the cart in the page's address as a project of its own. */
export async function openLink(): Promise<void> {
  const { hash, pathname, search } = location;
  const { check, files } = await naming(() => readFragment(hash));
  const prefix = `link:${check}:`;
  let id = await earlierCopy(prefix, files);
  if (id === undefined) {
    const { record } = await createProject(cartNameOf(files) ?? "shared", files, prefix + newId());
    toast(`The shared cart is now a project of your own: ${record.name}.`);
    id = record.id;
  }
  // From here on a reload shows the project as edited, not the link afresh.
  history.replaceState(null, "", pathname + search);
  await openProject(id);
  const replay = files.get(LINKED_REPLAY);
  if (replay) await openReplay(replay, { name: LINKED_REPLAY, play: !pageOptions(search).paused });
}
