import { addCart, type CartFiles, MANIFEST } from "@amberdeck/emulator/cart";
import { withOwnName } from "@amberdeck/emulator/cart/edit";
import { openPlace } from "../../editor/index.ts";
import { downloadProject, exportFolder } from "../../project/export.ts";
import { currentProject, wholeProject } from "../../project/index.ts";
import { createProject, deckKeys, freeName } from "../../project/library.ts";
import { openProject } from "../../project/opening.ts";
import { isTemplate, shippedFiles, wholeShipped } from "../../project/shipped.ts";
import { replaceFiles } from "../../project/store.ts";
import { askChoice, claimFocus, showDialog, toast } from "../../widgets/index.ts";
import { runCommand, setView } from "../../workbench/index.ts";
import { NewProject, type Wish } from "./NewProject.tsx";
import { ProjectList } from "./ProjectList.tsx";

export { exportEverything } from "../../project/export.ts";

const FIRST_SOURCE = "src/main.lsp";

function emptyCart(): CartFiles {
  return new Map([
    [MANIFEST, new TextEncoder().encode('[cart]\nname = "empty"\n')],
    [FIRST_SOURCE, new Uint8Array()],
  ]);
}

export async function newProject(): Promise<void> {
  const suggested = freeName("my-cart", await deckKeys());
  const wish = await showDialog<Wish>((close) => <NewProject suggested={suggested} close={close} />);
  if (!wish) return;
  const mayFocus = claimFocus();
  let files = isTemplate(wish.template) ? await wholeShipped(wish.template) : emptyCart();
  for (const { name, how } of wish.extras) files = await addCart(files, await shippedFiles(name, "game"), how);
  const project = await createProject(wish.name, withOwnName(files, wish.name));
  await openProject(project.record.id);
  setView("make");
  if (!isTemplate(wish.template)) openPlace({ file: FIRST_SOURCE }, { focus: mayFocus() });
}

export async function showProjects(): Promise<void> {
  await showDialog((close) => <ProjectList close={() => close()} />);
}

export async function exportZip(): Promise<void> {
  const { name, files } = await wholeProject();
  await downloadProject(name, files);
}

export async function exportToFolder(): Promise<void> {
  const folder = await exportFolder();
  if (folder) toast(`Exported to ${folder}.`);
}

export async function resetShipped(): Promise<void> {
  const { id, name } = currentProject();
  const files = await wholeShipped(name);
  const message = "Its files go back to those that come with Amberdeck. Your versions stay in the history.";
  if (!(await askChoice({ title: `Reset ${name}?`, message, choices: ["Reset"] }))) return;
  await replaceFiles(id, files);
  await runCommand("deck.restart");
}
