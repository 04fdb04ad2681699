import { type CartFiles, fileNameFor, findPath, gatherLeniently, MANIFEST, packZip } from "@amberdeck/emulator/cart";
import { download } from "../widgets/index.ts";
import { type PackedProject, packProjects } from "./export-all.ts";
import { filesOfProject, freeName, listProjects } from "./library.ts";
import { withNewManifest } from "./manifest-edits.ts";
import { opened } from "./opening.ts";
import { currentProject, wholeProject } from "./store.ts";

export async function downloadZip(name: string, files: CartFiles): Promise<void> {
  download(`${fileNameFor(name)}.zip`, await packZip(files), "application/zip");
}

/** A zip of one project, with the carts that it needs. */
export async function downloadProject(name: string, files: CartFiles): Promise<void> {
  await downloadZip(name, await gatherLeniently(files));
}

/** One zip with a folder for the open project and each that holds any work. Importing it brings them all back. */
export async function exportEverything(): Promise<void> {
  const projects: PackedProject[] = [];
  for (const { id, name, deckKey, kind, savedAt, deletedAt } of await listProjects()) {
    const files = await filesOfProject(id);
    const untouched = kind === "shipped" && !savedAt && !opened.get(id)?.copy.unsaved.length;
    if (!files || deletedAt || (untouched && id !== currentProject().id)) continue;
    projects.push({ name, deckKey, files: findPath(files, MANIFEST) ? files : withNewManifest(files, name) });
  }
  await downloadZip("amberdeck-projects", await packProjects(projects));
}

declare global {
  interface Window {
    /** Only browsers of the Chromium family have it. */
    showDirectoryPicker?(options: { mode: "readwrite" }): Promise<FileSystemDirectoryHandle>;
  }
}

/** Writes the project to a new folder inside one that the user picks, and gives its name. Nothing is overwritten. */
export async function exportFolder(): Promise<string | undefined> {
  const { name, files } = await wholeProject();
  const parent = await window.showDirectoryPicker?.({ mode: "readwrite" }).catch((error: Error) => {
    if (error.name !== "AbortError") throw error;
  });
  if (!parent) return undefined;
  const taken = new Set<string>();
  for await (const entry of parent.keys()) taken.add(entry.toLowerCase());
  const folder = freeName(fileNameFor(name), { has: (other) => taken.has(other.toLowerCase()) });
  for (const [path, bytes] of await gatherLeniently(files)) {
    const parts = [folder, ...path.split("/")];
    let inside = parent;
    for (const part of parts.slice(0, -1)) inside = await inside.getDirectoryHandle(part, { create: true });
    const stream = await (await inside.getFileHandle(parts[parts.length - 1], { create: true })).createWritable();
    await stream.write(bytes as BufferSource);
    await stream.close();
  }
  return `${parent.name}/${folder}`;
}
