import type { Catalogue, RunSetup } from "@amberdeck/emulator/session";

/** What starts in place of `cart-init`, as a session is told it. */
export type Entry = Pick<RunSetup, "surface" | "init" | "scenario">;

/** An entry as the picker and the lab speak of it. */
export interface Subject {
  readonly kind: "cart" | "scenario" | "surface" | "mission";
  readonly name: string;
  /** A Lisp expression, for a surface or a mission. */
  readonly args?: string;
}

export const WHOLE_CART: Subject = { kind: "cart", name: "Whole cart" };

const MISSION_START = /^\(start-mission '([^\s()]+)(?: (.*?)\n?)?\)$/s;

/** Their arguments may differ. */
export function isSameSubject(one: Subject, other: Subject | undefined): boolean {
  return one.kind === other?.kind && one.name === other.name;
}

export function entryOf({ kind, name, args }: Subject): Entry {
  switch (kind) {
    case "cart":
      return {};
    case "scenario":
      return { scenario: name };
    case "surface":
      return { surface: { name, args } };
    case "mission":
      // A comment at the end of the arguments must not swallow the bracket.
      return { init: `(start-mission '${name}${args ? ` ${args}` : ""}${args?.includes(";") ? "\n" : ""})` };
  }
}

export function subjectOf({ surface, init = "", scenario }: Entry): Subject {
  if (scenario !== undefined) return { kind: "scenario", name: scenario };
  if (surface) return { kind: "surface", ...surface };
  const [, name, args] = MISSION_START.exec(init) ?? [];
  return name === undefined ? WHOLE_CART : { kind: "mission", name, args };
}

/** All that can be started in the cart on the deck. */
export function subjectsOf({ scenarios, surfaces, missions }: Catalogue): Subject[] {
  return [
    WHOLE_CART,
    ...scenarios.map(({ name }): Subject => ({ kind: "scenario", name })),
    ...surfaces.map(({ name }): Subject => ({ kind: "surface", name })),
    ...missions.map((name): Subject => ({ kind: "mission", name })),
  ];
}

/** The tunables, with those of a used cart first if its surface is what has been picked. */
export function pickedFirst({ carts, scenarios, tunables }: Catalogue, entry: Entry): Catalogue["tunables"] {
  const surface = entry.surface?.name ?? scenarios.find(({ name }) => name === entry.scenario)?.surface;
  const owner = carts.findLast(({ prefix }) => surface?.startsWith(`${prefix}/`));
  const rank = (name: string): number => (owner && name.startsWith(`${owner.prefix}/`) ? 0 : 1);
  return tunables.toSorted((a, b) => rank(a.name) - rank(b.name));
}
