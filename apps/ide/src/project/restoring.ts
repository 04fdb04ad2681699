import { type CartFiles, foldPath, joinPath, MANIFEST } from "@amberdeck/emulator/cart";
import { cartRootOf, rootOf, rootsOf } from "./cart-roots.ts";
import type { Version } from "./database.ts";
import { bytesOf, historyOf } from "./history.ts";
import { withFile } from "./home.ts";
import { sourceOrder, withSource } from "./manifest-edits.ts";
import { changeFiles, currentProject } from "./store.ts";

/** The orders of the sources that the history's versions of a cart.toml give, newest first. */
async function earlierOrders(history: readonly Version[], root: string): Promise<string[][]> {
  const manifest = joinPath(root, MANIFEST);
  const versions = history.filter(({ path }) => foldPath(path) === foldPath(manifest));
  return Promise.all(versions.map(async (each) => sourceOrder(new Map([[manifest, await bytesOf(each)]]), root)));
}

/** Brings back a version of one of the open project's files. A deleted source returns to its place in `sources`. */
export async function restoreVersion(version: Version): Promise<void> {
  const { project, path } = version;
  const [bytes, history] = await Promise.all([bytesOf(version), historyOf(project)]);
  const orders = await earlierOrders(history, cartRootOf(currentProject().files, path));
  const { id, files } = currentProject();
  if (id !== project) return;
  if (rootOf(rootsOf(files), path) === undefined) {
    throw new Error(`${path} belongs to a cart that this one no longer uses. Name that cart in cart.toml first.`);
  }
  const wasDeleted = !files.has(path) && history.find((each) => each.path === path)?.reason === "deleted";
  const restored: CartFiles = withFile(files, path, bytes);
  const wasListed = orders.some((order) => order.includes(foldPath(path)));
  changeFiles(wasDeleted && wasListed ? withSource(restored, path, orders) : restored, "replaced");
}
