import { type CartFiles, type CartPart, completeFiles, partsOf } from "@amberdeck/emulator/cart";
import { naming } from "../../../project/incoming.ts";
import { currentProject } from "../../../project/index.ts";
import { filesOfProject, type Listed, listProjects } from "../../../project/library.ts";
import { wholeShipped } from "../../../project/shipped.ts";

/** A project of the user's or a shipped cart, from which the open project can take a copy. */
export interface Original {
  readonly files: CartFiles;
  readonly cart: CartPart;
}

export async function otherProjects(): Promise<Listed[]> {
  return (await listProjects()).filter(({ id, deletedAt }) => !deletedAt && id !== currentProject().id);
}

/** Rejects if one of its cart.toml files is wrong. */
export function originalOf({ id, name }: Listed): Promise<Original> {
  return naming(async () => {
    const files = await completeFiles((await filesOfProject(id)) ?? (await wholeShipped(name)));
    return { files, cart: partsOf(files)[0] };
  });
}
