import { addCart, type CartPart, completeFiles, partsOf, updateCart } from "@amberdeck/emulator/cart";
import { reverse } from "../../../editor/undo.ts";
import { withoutCart } from "../../../project/cart-removal.ts";
import { digestOf } from "../../../project/digest.ts";
import { changedPaths } from "../../../project/home.ts";
import { naming } from "../../../project/incoming.ts";
import { currentProject, keptWithProject, wholeProject } from "../../../project/index.ts";
import type { Listed } from "../../../project/library.ts";
import { changeFiles, replaceFiles } from "../../../project/store.ts";
import { askChoice, Dialog, showDialog, toast } from "../../../widgets/index.ts";
import { CartPicker, type Linking } from "./CartPicker.tsx";
import { Offers } from "./Offers.tsx";
import { type Original, originalOf, otherProjects } from "./originals.ts";

const MOST_NAMED = 8;

/** For each cart that was added, by its name, the project that it was copied from. */
const origins = keptWithProject<Map<string, string>>("cart-origins", 1);

/** The project's carts, the main one first, and the one of them in the folder or the zip `place`. */
async function cartAt(place: string): Promise<Original & { main: CartPart }> {
  const files = await naming(() => completeFiles(currentProject().files));
  const carts = await naming(async () => partsOf(files));
  const cart = carts.find(({ root, archive }) => root === place || archive === place);
  if (!cart) throw new Error(`No cart.toml of this project uses or includes ${place}.`);
  return { files, cart, main: carts[0] };
}

export async function showOffers(place: string): Promise<void> {
  const { files, cart, main } = await cartAt(place);
  const alias = [...main.uses].find(([, used]) => used === cart)?.[0];
  const { name } = cart.manifest;
  const description = alias === undefined ? `To push these, name ${place} under [uses] in cart.toml.` : undefined;
  await showDialog((close) => (
    <Dialog title={`What ${name} offers`} description={description} width={580} onClose={() => close()}>
      <Offers files={files} cart={cart} alias={alias ?? name} />
    </Dialog>
  ));
}

async function add(from: Listed, { files, cart }: Original, how: Linking): Promise<void> {
  const project = await wholeProject();
  const { name } = cart.manifest;
  const added = await naming(() => addCart(project.files, files, how));
  await replaceFiles(project.id, added, project.files);
  const place = partsOf(await completeFiles(added)).find(({ manifest }) => manifest.name === name)?.root ?? "";
  const action = how === "uses" ? { label: "What it offers", run: () => showOffers(place) } : undefined;
  toast(`This cart now ${how} ${name}, in ${place}.`, { action });
  // Without this note, an update still finds its original by the cart's name.
  await origins.update(project.id, (known) => new Map(known).set(name, from.id)).catch(() => undefined);
}

export async function chooseCart(): Promise<void> {
  const projects = await otherProjects();
  await showDialog((close) => <CartPicker projects={projects} add={add} close={() => close()} />);
}

/** The project that a cart was copied from; or, where that is not known, the last saved that holds a cart of its name. */
async function originOf(name: string): Promise<Original & { from: Listed }> {
  const noted = (await origins.read(currentProject().id))?.get(name);
  const projects = (await otherProjects()).sort((a, b) => Number(b.id === noted) - Number(a.id === noted));
  for (const from of projects) {
    const original = await originalOf(from).catch((error: Error) => {
      if (from.id === noted) throw new Error(`${from.name} cannot be copied as it is now. ${error.message}`);
    });
    if (original?.cart.manifest.name === name) return { ...original, from };
  }
  throw new Error(`None of your projects, and no cart that comes with Amberdeck, is a cart called ${name}.`);
}

export async function updateFromOrigin(place: string): Promise<void> {
  const { name } = (await cartAt(place)).cart.manifest;
  const { from, files: newer } = await originOf(name);
  const { id, files } = await wholeProject();
  const updated = await naming(() => updateCart(files, newer));
  const paths = changedPaths(files, updated).filter(
    (path) => digestOf(files.get(path)) !== digestOf(updated.get(path)),
  );
  if (paths.length === 0) {
    toast(`${place} is the same as ${from.name}.`);
    return;
  }
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
  const message = `This changes ${paths.slice(0, MOST_NAMED).join(", ")}${more}. Your versions stay in the history.`;
  if (await askChoice({ title: `Update ${name} from ${from.name}?`, message, choices: ["Update"] })) {
    await replaceFiles(id, updated, files);
  }
}

export function removeCart(place: string): void {
  const { files } = currentProject();
  const left = withoutCart(files, place);
  const step = changeFiles(left, "replaced");
  if (!step) throw new Error(`${place} could not be taken out of cart.toml. Mend that file first.`);
  const fate = left.size < files.size ? "Its files stay in the history." : "Its files are left where they are.";
  toast(`Removed ${place}. ${fate}`, { action: { label: "Undo", run: () => reverse("undo", step) } });
}
