import { nameOf } from "../syntax/node.ts";
import { clausesNamed } from "./def-forms.ts";
import { choicesIn, fieldsOf } from "./schemas.ts";
import type { Abroad, ClauseUse, Named, NamedKind, Survey } from "./survey.ts";

/** A `defsurface` with an `offer` clause. */
export interface Offer {
  readonly name: string;
  readonly form: ClauseUse;
  readonly hears: readonly string[];
  readonly tells: readonly string[];
}

export function offerIn(form: ClauseUse | string | undefined): Offer | undefined {
  if (typeof form !== "object" || !form.defines) return undefined;
  const [offer] = clausesNamed(form, "offer");
  const topics = (clause: string): string[] =>
    clausesNamed(offer, clause).flatMap(({ parts }) => parts.flat().flatMap((node) => nameOf(node) ?? []));
  return offer && { name: form.defines.name, form, hears: topics("hears"), tells: topics("tells") };
}

/** The surfaces that a cart defines, without those that it gets from the carts that it uses. */
export function ownSurfacesOf(survey: Survey): Named[] {
  return survey.defined("surface").filter(({ sameAs }) => sameAs.length === 0);
}

/** The surfaces that a cart offers. Those that it gets from the carts that it uses are not passed on. */
export function offersOf(survey: Survey): Offer[] {
  return ownSurfacesOf(survey).flatMap(({ definitions }) => offerIn(definitions.at(-1)) ?? []);
}

/** The cart that goes by a prefix here: its alias, or its own name if it is reached only through another cart. */
export function cartCalled(survey: Survey, prefix: string): Survey | undefined {
  if (survey.uses.has(prefix)) return survey.uses.get(prefix);
  const direct = new Set(survey.uses.values());
  const reached = new Set(direct);
  // A Set's iteration takes in what is added meanwhile.
  for (const { uses } of reached) for (const used of uses.values()) reached.add(used);
  return [...reached].find((each) => !direct.has(each) && each.cart.name === prefix);
}

/** Notes that a name of this cart's and the same name in a used cart mean one thing, if that cart has the name. */
export function share(survey: Survey, alias: string, kind: NamedKind, name: string): Named | undefined {
  const used = cartCalled(survey, alias);
  const named = used?.find(kind, name);
  if (!used || !named) return undefined;
  const here = survey.named(kind, kind === "surface" ? `${alias}/${name}` : name);
  if (!here.sameAs.some((each) => each.named === named)) here.sameAs.push({ alias, survey: used, named });
  return here;
}

/** The used cart's surface that a name such as `safe/dial` stands for. */
export function surfaceAbroad(survey: Survey, name: string | undefined): Abroad | undefined {
  return survey.find("surface", name ?? "")?.sameAs[0];
}

/** Gives a cart the names that come with the surfaces which are offered to it: theirs, their fields' and their topics'. */
export function addOffers(survey: Survey): void {
  for (const [alias, used] of survey.uses) {
    for (const { name, form, hears, tells } of offersOf(used)) {
      share(survey, alias, "surface", name)?.definitions.push(form);
      for (const topic of [...hears, ...tells]) share(survey, alias, "topic", topic);
      for (const field of fieldsOf(used, form) ?? []) {
        share(survey, alias, "field", field.name)?.definitions.push(field.clause);
        for (const choice of choicesIn(field.type)) share(survey, alias, "symbol", choice);
      }
    }
  }
}
