import { type CartFiles, findPath, MANIFEST, packZip } from "@amberdeck/emulator/cart";
import { download } from "../widgets/index.ts";
import { filesOfProject, freeName, listProjects } from "./library.ts";
import { withNewManifest } from "./manifest-edits.ts";
import { opened } from "./opening.ts";
import { currentProject, wholeProject } from "./store.ts";

/** A project's name as one part of a path, on any system. */
export function fileNameFor(name: string): string {
  return name.replace(/[\\/:*?"<>|\p{Cc}]|^\.|\.$/gu, "_");
}

export async function downloadZip(name: string, files: CartFiles): Promise<void> {
  download(`${fileNameFor(name)}.zip`, await packZip(files), "application/zip");
}

/** One zip with a folder for the open project and each that holds any work. Importing it brings them all back. */
export async function exportEverything(): Promise<void> {
  const all = new Map<string, Uint8Array>();
  const folders = new Set<string>();
  for (const { id, name, kind, savedAt, deletedAt } of await listProjects()) {
    const files = await filesOfProject(id);
    const untouched = kind === "shipped" && !savedAt && !opened.get(id)?.copy.unsaved.length;
    if (!files || deletedAt || (untouched && id !== currentProject().id)) continue;
    const folder = freeName(fileNameFor(name), { has: (other) => folders.has(other.toLowerCase()) });
    folders.add(folder.toLowerCase());
    // An import knows a project's folder by its cart.toml.
    const whole = findPath(files, MANIFEST) ? files : withNewManifest(files, name);
    for (const [path, bytes] of whole) all.set(`${folder}/${path}`, bytes);
  }
  await downloadZip("amberdeck-projects", all);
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
  for (const [path, bytes] of files) {
    const parts = [folder, ...path.split("/")];
    let inside = parent;
    for (const part of parts.slice(0, -1)) inside = await inside.getDirectoryHandle(part, { create: true });
    const stream = await (await inside.getFileHandle(parts[parts.length - 1], { create: true })).createWritable();
    await stream.write(bytes as BufferSource);
    await stream.close();
  }
  return `${parent.name}/${folder}`;
}
