import { extensionOf, FileTally, findPath, resolvePath } from "@amberdeck/emulator/cart";
import { openPlace, useEditor } from "../../editor/index.ts";
import { reverse } from "../../editor/undo.ts";
import { deleted, pathForNew, pathProblem, pathsAt, renamed } from "../../project/file-changes.ts";
import { withFile } from "../../project/home.ts";
import { withSource } from "../../project/manifest-edits.ts";
import { changeFiles, currentProject } from "../../project/store.ts";
import { askText, download, pickFiles, toast } from "../../widgets/index.ts";

const FOLDERS: Record<string, string> = { lsp: "src/", replay: "replays/", toml: "", md: "" };

export async function newFile(folder = "src"): Promise<void> {
  const written = await askText({
    title: "New file",
    label: "Path",
    initial: `${folder}/`,
    confirm: "Create",
    check: (text) => pathProblem(currentProject().files, pathForNew(text, folder)),
  });
  const path = written && resolvePath(pathForNew(written, folder));
  if (!path) return;
  const start = extensionOf(path) === "replay" ? "(replay 1)\n" : "";
  changeFiles(withSource(withFile(currentProject().files, path, new TextEncoder().encode(start)), path), "replaced");
  openPlace({ file: path, line: start.split("\n").length });
}

/** Copies files in as they are, each to the folder that its kind goes in. */
export async function addFiles(): Promise<void> {
  const picked = await pickFiles({ multiple: true });
  const tally = new FileTally();
  for (const [path, bytes] of currentProject().files) tally.add(path, bytes.length);
  for (const file of picked) tally.add(file.name, file.size);
  for (const file of picked) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { files } = currentProject();
    const wanted = (FOLDERS[extensionOf(file.name)] ?? "assets/") + file.name;
    const existing = findPath(files, wanted);
    const problem = existing ? undefined : pathProblem(files, wanted);
    if (problem) throw new Error(`${file.name} was not added. ${problem}`);
    const path = existing ?? wanted;
    changeFiles(withSource(withFile(files, path, bytes), path), "replaced");
    if (existing) toast(`Replaced ${path}. The old one is in the history.`);
    openPlace({ file: path });
  }
}

export async function renamePath(from: string): Promise<void> {
  const check = (text: string): string | undefined =>
    text === from ? undefined : pathProblem(currentProject().files, text);
  const written = await askText({ title: `Rename ${from}`, label: "Path", initial: from, confirm: "Rename", check });
  const to = written && resolvePath(written);
  if (!to || to === from) return;
  const { files } = currentProject();
  const shown = pathsAt(files, from).find((path) => path === useEditor.getState().file);
  changeFiles(renamed(files, from, to), "renamed");
  if (shown) openPlace({ file: to + shown.slice(from.length) });
}

export function deletePath(path: string): void {
  const step = changeFiles(deleted(currentProject().files, path), "replaced");
  const undo = step && { label: "Undo", run: () => reverse("undo", step) };
  toast(`Deleted ${path}. It stays in the history.`, { action: undo });
}

export function downloadFile(path: string): void {
  const bytes = currentProject().files.get(path);
  if (bytes) download(path.slice(path.lastIndexOf("/") + 1), bytes);
}
