import { extensionOf, FileTally, findPath, followPath, joinPath } from "@amberdeck/emulator/cart";
import { openPlace, useEditor } from "../../editor/index.ts";
import { reverse } from "../../editor/undo.ts";
import { rootOf, rootsOf } from "../../project/cart-roots.ts";
import {
  deleted,
  pathForNew,
  pathForRenamed,
  pathProblem,
  pathsAt,
  renamed,
  renameProblem,
} from "../../project/file-changes.ts";
import { withFile } from "../../project/home.ts";
import { withSource } from "../../project/manifest-edits.ts";
import { changeFiles, currentProject, wholeProject } from "../../project/store.ts";
import { askText, download, pickFiles, toast } from "../../widgets/index.ts";

const FOLDERS: Record<string, string> = { lsp: "src/", replay: "replays/", toml: "", md: "" };

export async function newFile(folder = "src"): Promise<void> {
  const root = rootOf(rootsOf(currentProject().files), `${folder}/`);
  const written = await askText({
    title: "New file",
    label: "Path",
    initial: `${folder}/`,
    confirm: "Create",
    check: (text) => pathProblem(currentProject().files, pathForNew(text, folder, root)),
  });
  const path = written && followPath(pathForNew(written, folder, root));
  if (!path) return;
  const start = extensionOf(path) === "replay" ? "(replay 1)\n" : "";
  changeFiles(withSource(withFile(currentProject().files, path, new TextEncoder().encode(start)), path), "replaced");
  openPlace({ file: path, line: start.split("\n").length });
}

/** Copies files into the cart in `root` as they are, each to the folder that its kind goes in: all of them, or none. */
export async function addFiles(given: readonly File[], root = ""): Promise<void> {
  const tally = new FileTally();
  for (const [path, bytes] of currentProject().files) tally.add(path, bytes.length);
  for (const file of given) tally.add(file.name, file.size);
  const contents = await Promise.all(given.map(async (file) => new Uint8Array(await file.arrayBuffer())));
  const before = (await wholeProject()).files;
  let files = before;
  const paths = given.map(({ name }, at) => {
    const wanted = joinPath(root, (FOLDERS[extensionOf(name)] ?? "assets/") + name.replace(/.*\//, ""));
    const existing = findPath(files, wanted);
    const problem = existing ? undefined : pathProblem(files, wanted);
    if (problem) throw new Error(`Nothing was added, because of ${name}. ${problem}`);
    const path = existing ?? wanted;
    files = withSource(withFile(files, path, contents[at]), path);
    return path;
  });
  if (paths.length === 0) return;
  changeFiles(files, "replaced");
  const replaced = paths.filter((path) => before.has(path));
  if (replaced.length > 0) toast(`Replaced ${replaced.join(", ")}. What was there is in the history.`);
  openPlace({ file: paths[0] });
}

export async function pickAndAddFiles(root = ""): Promise<void> {
  await addFiles(await pickFiles({ multiple: true }), root);
}

export async function renamePath(from: string): Promise<void> {
  const wanted = (text: string): string => pathForRenamed(currentProject().files, from, text);
  const check = (text: string): string | undefined => renameProblem(currentProject().files, from, wanted(text));
  const written = await askText({ title: `Rename ${from}`, label: "Path", initial: from, confirm: "Rename", check });
  const to = written && followPath(wanted(written));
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
