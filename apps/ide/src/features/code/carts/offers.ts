import {
  eachNode,
  headOf,
  itemsOf,
  type Node,
  nameOf,
  parse,
  printFlat,
  quotedIn,
  Source,
} from "@amberdeck/cart-lisp/analysis/syntax";
import { type CartFiles, type CartPart, findPath, followPath, partsLoadedInto } from "@amberdeck/emulator/cart";

/** A surface that a cart offers to others, as far as its source tells without being run. */
export interface OfferedSurface {
  readonly name: string;
  /** The keys that it looks up in its arguments, with the default of each where that is written out. */
  readonly args: ReadonlyMap<string, string | undefined>;
  readonly fields: readonly string[];
  readonly hears: readonly string[];
  readonly tells: readonly string[];
}

const clausesOf = (form: Node | undefined, head: string): Node[] =>
  itemsOf(form).filter((item) => headOf(item) === head);

const namesIn = (clause: Node | undefined): string[] =>
  itemsOf(clause)
    .slice(1)
    .flatMap((item) => nameOf(item) ?? []);

/** Follows the arguments from `on-enter` into the functions that it gives them to, and the globals that it puts them in. */
function argsOf(onEnter: Node | undefined, forms: readonly Node[]): OfferedSurface["args"] {
  const args = new Map<string, string | undefined>();
  const functions = new Map(forms.filter((form) => headOf(form) === "defn").map((form) => [namesIn(form)[0], form]));
  const followed = new Set<string>();
  const follow = (holder: string | undefined, owner: string, scope: readonly Node[]): void => {
    if (holder === undefined || followed.has(`${owner} ${holder}`)) return;
    followed.add(`${owner} ${holder}`);
    for (const form of scope) eachNode(form, (node) => noteUse(itemsOf(node), holder));
  };
  const noteUse = ([head, ...given]: readonly Node[], holder: string): void => {
    const at = given.findIndex((node) => nameOf(node) === holder);
    if (at < 0) return;
    const [verb = "", key, fallback] = [nameOf(head), nameOf(quotedIn(given[0])), given.at(2)];
    const called = functions.get(verb);
    if (called) follow(nameOf(itemsOf(itemsOf(called)[2])[at]), verb, [called]);
    else if (verb === "set" && at === 1) follow(nameOf(given[0]), "", forms);
    else if (verb === "get" && at === 1 && key !== undefined) {
      const literal = fallback?.kind === "number" || fallback?.kind === "string" ? fallback : quotedIn(fallback);
      args.set(key, args.get(key) ?? (literal && printFlat(literal)));
    }
  };
  if (onEnter) follow(nameOf(itemsOf(itemsOf(onEnter)[1])[0]), "on-enter", [onEnter]);
  return args;
}

export function offeredSurfaces(files: CartFiles, cart: CartPart): OfferedSurface[] {
  const forms = partsLoadedInto(cart).flatMap(({ root, manifest }) =>
    manifest.sources.flatMap(({ file }) => {
      const path = findPath(files, followPath(file, root) ?? file) ?? file;
      return parse(new Source(path, new TextDecoder().decode(files.get(path)))).forms;
    }),
  );
  return forms.flatMap((form) => {
    const [[name], [offer]] = [namesIn(form), clausesOf(form, "offer")];
    if (headOf(form) !== "defsurface" || name === undefined || !offer) return [];
    const [outcome] = namesIn(clausesOf(form, "outcome")[0]);
    const schema = forms.find((each) => headOf(each) === "defoutcome" && namesIn(each)[0] === outcome);
    return {
      name,
      args: argsOf(clausesOf(form, "on-enter")[0], forms),
      fields: clausesOf(schema, "field").flatMap((field) => namesIn(field).slice(0, 1)),
      hears: clausesOf(offer, "hears").flatMap(namesIn),
      tells: clausesOf(offer, "tells").flatMap(namesIn),
    };
  });
}

/** A call that pushes the surface from a cart that knows its cart as `alias`, and prints what comes of it. */
export function pushExample(alias: string, { name, args, fields }: OfferedSurface): string {
  const pairs = [...args].flatMap(([key, value]) => (value === undefined ? [] : `(${key} . ${value})`));
  const shown = fields.length > 0 ? `(get '${fields[0]} outcome)` : "outcome";
  const given = pairs.length > 0 ? `'(${pairs.join(" ")})` : "nil";
  return `(push-surface '${alias}/${name} ${given}\n  (fn (outcome) (when outcome (print ${shown}))))`;
}
