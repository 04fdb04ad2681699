import type { CartFiles } from "@amberdeck/emulator/cart";
import { toast, toastError } from "../widgets/index.ts";
import { afterFirstFrame, preferences } from "../workbench/index.ts";
import { BrowserHome, storedFiles } from "./browser-home.ts";
import { type ProjectRecord, projectDatabase } from "./database.ts";
import { FolderHome, servedCart } from "./folder-home.ts";
import { OpenProject } from "./open-project.ts";
import { SHIPPED, shippedFiles, shippedId, shippedName } from "./shipped.ts";
import { UnsavedLog } from "./unsaved-log.ts";

const LAST_OPENED = "amberdeck.last-project";

/** Every project that this tab has opened. One that is put away goes on trying to save. */
export const opened = new Map<string, OpenProject>();

let latestWish = 0;

async function loadShipped(name: string): Promise<OpenProject> {
  const record = { id: shippedId(name), name };
  const stored = await storedFiles(record.id).catch(toastError);
  if (stored) return new OpenProject(record, new BrowserHome(record, async () => stored), stored);
  const game = await shippedFiles(name, "game");
  const whole = async (): Promise<CartFiles> => new Map([...game, ...(await shippedFiles(name, "replays"))]);
  return new OpenProject(record, new BrowserHome(record, whole), game);
}

async function load(id: string): Promise<OpenProject> {
  const shipped = shippedName(id);
  if (shipped) return loadShipped(shipped);
  const served = servedCart();
  if (served?.id === id && served.writable) {
    const home = new FolderHome();
    return new OpenProject({ id, name: served.name }, home, await home.read(new Map()));
  }
  if (served?.id === id && !(await storedFiles(id).catch(() => undefined))) {
    const found = await new FolderHome().read(new Map());
    return (await import("./library.ts")).createProject(served.name, found, id);
  }
  const [record, files] = await Promise.all([(await projectDatabase()).get("projects", id), storedFiles(id)]);
  if (record && files) return new OpenProject(record, new BrowserHome(record, async () => files), files);
  // A project that storage was too full for, or has evicted, lives on in what its tab left unsaved.
  if (!new UnsavedLog(id, "", () => localStorage).isEmpty) return startProject({ id, name: "recovered" }, new Map());
  throw new Error("The project that was open is no longer in this browser: its storage may have been cleared.");
}

/** Makes a project that is not stored yet: saving it does that. */
export function startProject(record: ProjectRecord, files: CartFiles): OpenProject {
  const project = new OpenProject(record, new BrowserHome(record, async () => new Map()), new Map());
  opened.set(record.id, project);
  project.copy.change(files, "replaced");
  return project;
}

export async function openProject(id: string): Promise<void> {
  const wish = ++latestWish;
  const project = opened.get(id) ?? (await load(id));
  if (wish !== latestWish) return;
  opened.set(id, project);
  project.show();
  const served = servedCart()?.id;
  if (id !== served) preferences.setItem(LAST_OPENED, id);
  history.replaceState({ project: id, served }, "");
  void afterFirstFrame.then(() => project.refresh());
}

/** The project that this tab had before a reload, or else the one that the address, the server or the last visit names. */
function firstChoice(): string | undefined {
  const served = servedCart()?.id;
  if (history.state?.project && history.state.served === served) return history.state.project;
  const cart = new URLSearchParams(location.search).get("cart");
  if (cart === null) return served ?? preferences.getItem(LAST_OPENED) ?? undefined;
  if (SHIPPED.includes(cart)) return shippedId(cart);
  toast(`No cart called ${cart} comes with Amberdeck. There are: ${SHIPPED.join(", ")}.`, { kind: "warning" });
  return undefined;
}

/** Whether the page's address holds a shared cart, which then opens in place of any other. */
export function hasLink(): boolean {
  return location.hash.startsWith("#cart=");
}

export async function openFirstProject(): Promise<void> {
  const fallback = shippedId(SHIPPED[0]);
  await openProject(firstChoice() ?? fallback).catch((error) => {
    toastError(error);
    return openProject(fallback);
  });
}
