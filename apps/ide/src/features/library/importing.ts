import { MANIFEST } from "@amberdeck/emulator/cart";
import type { ProjectRecord } from "../../project/database.ts";
import type { PackedProject } from "../../project/export-all.ts";
import { cartsInFile, cartsInFolder } from "../../project/incoming.ts";
import { cartNameOf, createProject, deckKeys, listProjects } from "../../project/library.ts";
import { newId } from "../../project/open-project.ts";
import { opened, openProject } from "../../project/opening.ts";
import { shippedId } from "../../project/shipped.ts";
import { replaceFiles } from "../../project/store.ts";
import { askChoice, pickFiles, toast, toastError } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";

async function replace(id: string, { files }: PackedProject): Promise<void> {
  await openProject(id);
  await replaceFiles(id, files);
  await runCommand("deck.restart");
}

async function create({ name, files, deckKey }: PackedProject): Promise<ProjectRecord> {
  return (await createProject(name, files, newId(), deckKey)).record;
}

/** Stores one of several carts. A copy of a shipped cart is that cart again, unless this browser has edits of it. */
async function add(cart: PackedProject): Promise<ProjectRecord> {
  const isCopy = cart.deckKey === undefined && cartNameOf(cart.files) === cart.name;
  const home = isCopy ? (await listProjects()).find(({ id }) => id === shippedId(cart.name)) : undefined;
  if (!home || home.savedAt || opened.get(home.id)?.copy.unsaved.length) return create(cart);
  await replace(home.id, cart);
  return home;
}

async function importOne(cart: PackedProject): Promise<void> {
  const name = cartNameOf(cart.files) ?? cart.name;
  const holder = (await deckKeys()).get(cart.deckKey ?? name);
  if (holder && !holder.deletedAt && holder.kind !== "folder") {
    const answer = await askChoice({
      title: `There is already a cart called ${name}`,
      message: `Keep both, and the new one starts with saved values and outcomes of its own. Replace the project ${holder.name}, and the new one takes over its part of the deck state, while its files go to the history.`,
      choices: ["Replace", "Keep both"],
    });
    if (!answer) return;
    if (answer === "Replace") return replace(holder.id, cart);
  }
  await openProject((await create(cart)).id);
}

async function importCarts(carts: readonly PackedProject[]): Promise<void> {
  if (carts.length === 1) return importOne(carts[0]);
  const made = [];
  for (const cart of carts) made.push(await add(cart));
  await openProject(made[0].id);
  toast(`Imported ${made.length} projects: ${made.map(({ name }) => name).join(", ")}.`);
}

/** A file that cannot be imported does not hold up the others. */
async function importFiles(files: readonly File[]): Promise<void> {
  for (const file of files) await cartsInFile(file).then(importCarts).catch(toastError);
}

/** Takes carts' files, their folders, or all that is in one cart's folder. */
export async function importDropped(files: readonly File[]): Promise<void> {
  const inFolders = files.filter(({ name }) => name.includes("/"));
  const byName = (some: readonly File[]): Map<string, File> => new Map(some.map((file) => [file.name, file]));
  if (files.some(({ name }) => name.toLowerCase() === MANIFEST)) {
    return importCarts(await cartsInFolder("The drop", byName(files)));
  }
  const isCart = ({ name }: File): boolean => /\.(lsp|toml)$/i.test(name);
  if (!inFolders.some(isCart)) return importFiles(files);
  await importCarts(await cartsInFolder(inFolders[0].name.split("/")[0], byName(inFolders)));
  await importFiles(files.filter(({ name }) => !name.includes("/")));
}

export async function pickCartFile(): Promise<void> {
  await importFiles(await pickFiles({ accept: ".zip,.html,.lsp", multiple: true }));
}

export async function pickCartFolder(): Promise<void> {
  const picked = await pickFiles({ folder: true });
  if (picked.length === 0) return;
  const inside = new Map(picked.map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]));
  await importCarts(await cartsInFolder(picked[0].webkitRelativePath.split("/")[0], inside));
}
