import { cartsInFile, cartsInFolder, type Incoming } from "../../project/incoming.ts";
import { cartNameOf, createProject, deckKeys } from "../../project/library.ts";
import { openProject } from "../../project/opening.ts";
import { replaceFiles } from "../../project/store.ts";
import { askChoice, pickFiles, toast } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";

async function importOne({ name: fallback, files }: Incoming): Promise<void> {
  const name = cartNameOf(files) ?? fallback;
  const holder = (await deckKeys()).get(name);
  if (holder && !holder.deletedAt && holder.kind !== "folder") {
    const answer = await askChoice({
      title: `There is already a cart called ${name}`,
      message: `Keep both, and the new one starts with saved values and outcomes of its own. Replace the project ${holder.name}, and the new one takes over its part of the deck state, while its files go to the history.`,
      choices: ["Replace", "Keep both"],
    });
    if (!answer) return;
    if (answer === "Replace") {
      await openProject(holder.id);
      replaceFiles(files);
      await runCommand("deck.restart");
      return;
    }
  }
  await openProject((await createProject(name, files)).record.id);
}

async function importCarts(carts: readonly Incoming[]): Promise<void> {
  if (carts.length === 1) return importOne(carts[0]);
  const made = [];
  for (const { name, files } of carts) made.push((await createProject(name, files)).record);
  await openProject(made[0].id);
  toast(`Imported ${made.length} projects: ${made.map(({ name }) => name).join(", ")}.`);
}

export async function importFiles(files: readonly File[]): Promise<void> {
  for (const file of files) await importCarts(await cartsInFile(file));
}

export async function pickCartFile(): Promise<void> {
  await importFiles(await pickFiles({ accept: ".zip,.html,.lsp", multiple: true }));
}

export async function pickCartFolder(): Promise<void> {
  const picked = await pickFiles({ folder: true });
  if (picked.length > 0) await importCarts(await cartsInFolder(picked));
}
