import { headOf, type ListNode, nameOf, parse, Source } from "@amberdeck/cart-lisp/analysis/syntax";
import { type CartFiles, extensionOf, partsLoadedInto } from "@amberdeck/emulator/cart";
import { cartRootOf, rootOf, rootsOf } from "../../../project/cart-roots.ts";
import { linkedCarts } from "../../../project/linked-carts.ts";
import { sourcePaths } from "../../../project/source-paths.ts";

export const FORM_HEADS = { effect: "defsfx", tune: "defmusic", instrument: "definstrument" } as const;
export type SoundKind = keyof typeof FORM_HEADS;
export const SOUND_KINDS = Object.keys(FORM_HEADS) as SoundKind[];

/** Names a definition in a way that outlasts edits of its text. */
export interface SoundName {
  readonly kind: SoundKind;
  readonly name: string;
  readonly file: string;
}

/** A `defsfx`, `defmusic` or `definstrument` at the top level of a file. */
export interface SoundDefinition extends SoundName {
  readonly form: ListNode;
  /** Why Lisp cannot read it, if it cannot. `form` is then only a guess, and must not be rewritten. */
  readonly fault?: string;
}

export function keyOf({ kind, name, file }: SoundName): string {
  return `${kind} ${name} ${file}`;
}

/** While one form is half typed, the others are still found. Of two with one name, the later stands. */
function readFile(file: string, bytes: Uint8Array): SoundDefinition[] {
  const text = new TextDecoder().decode(bytes);
  if (!Object.values(FORM_HEADS).some((head) => text.includes(head))) return [];
  const { forms, broken, faults } = parse(new Source(file, text));
  const found = new Map<string, SoundDefinition>();
  for (const form of forms) {
    const kind = SOUND_KINDS.find((each) => FORM_HEADS[each] === headOf(form));
    if (!kind || form.kind !== "list") continue;
    const name = nameOf(form.items[1]);
    const stretch = broken.find(({ start, end }) => start <= form.start && form.start < end);
    const fault = stretch && (faults.find(({ start }) => start >= stretch.start) ?? faults[0]).message;
    if (name !== undefined) found.set(`${kind} ${name}`, { kind, name, file, form, fault });
  }
  return [...found.values()];
}

const read = new WeakMap<Uint8Array, { file: string; found: SoundDefinition[] }>();

/** A file is read again only when it has changed. */
export function soundsIn(files: CartFiles, file: string): SoundDefinition[] {
  const bytes = files.get(file);
  if (!bytes || extensionOf(file) !== "lsp") return [];
  const known = read.get(bytes);
  const found = known?.file === file ? known.found : readFile(file, bytes);
  read.set(bytes, { file, found });
  return found;
}

export function findSound(files: CartFiles, wanted: SoundName): SoundDefinition | undefined {
  return soundsIn(files, wanted.file).find((each) => keyOf(each) === keyOf(wanted));
}

/** Every sound of a project, cart by cart, with those in files that no cart loads. */
export function allSounds(files: CartFiles): SoundDefinition[] {
  const roots = rootsOf(files);
  const sounds = [...files.keys()].flatMap((file) => soundsIn(files, file));
  return roots.flatMap((root) => sounds.filter(({ file }) => rootOf(roots, file) === root));
}

/** The sounds in the sources of the cart in `root`, in the order in which they load. */
export function loadedSounds(files: CartFiles, root: string): SoundDefinition[] {
  return sourcePaths(files, root).flatMap((file) => soundsIn(files, file));
}

/** The sounds that the cart in `root` can name: those of the carts that it includes, and then its own. */
export function soundsKnownTo(files: CartFiles, root: string): SoundDefinition[] {
  const part = linkedCarts(files).find((each) => each.root === root);
  return (part ? partsLoadedInto(part) : [{ root }]).flatMap((each) => loadedSounds(files, each.root));
}

/** The instruments that a sound in this file can name, or could if its cart loaded the file. */
export function instrumentsFor(files: CartFiles, file: string): Map<string, SoundDefinition> {
  const known = [...soundsIn(files, file), ...soundsKnownTo(files, cartRootOf(files, file))];
  return new Map(known.filter(({ kind }) => kind === "instrument").map((each) => [each.name, each]));
}

/** Says why a name will not do, if it will not. */
export function nameProblem(name: string, taken: readonly { readonly name: string }[]): string | undefined {
  const { forms, faults } = parse(new Source("", name));
  if (faults.length > 0 || nameOf(forms[0]) !== name || /['"]/.test(name)) {
    return "Lisp cannot read that as a name. Use letters, digits and -.";
  }
  return taken.some((each) => each.name === name) ? `The name ${name} is taken.` : undefined;
}

/** `name`, or else the first of `name-2`, `name-3` and so on that is free. */
export function freeName(name: string, taken: readonly { readonly name: string }[]): string {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? name : `${name}-${count}`;
    if (!taken.some((each) => each.name === candidate)) return candidate;
  }
}
