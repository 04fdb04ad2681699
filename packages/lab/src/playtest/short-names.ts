// A used cart's things are `PREFIX/name` to the session. The lab drops the prefix wherever it is not needed, so that
// reports, gates and baselines stay as they are when a game is moved into a cart of its own.
import type { Catalogue } from "@amberdeck/emulator/session";

/** The used carts' prefixes. One may begin with another, so the longest come first. */
export function prefixesOf({ carts }: Pick<Catalogue, "carts">): string[] {
  return carts
    .slice(1)
    .map(({ prefix }) => prefix)
    .sort((a, b) => b.length - a.length);
}

/** A name as its own cart writes it. */
export function ownName(full: string, prefixes: readonly string[]): string {
  const prefix = prefixes.find((each) => full.startsWith(`${each}/`));
  return prefix === undefined ? full : full.slice(prefix.length + 1);
}

/** Gives each of these names without its prefix, unless another of them would then be the same. */
export function shortener(names: readonly string[], prefixes: readonly string[]): (full: string) => string {
  const owners = new Map<string, number>();
  for (const own of names.map((name) => ownName(name, prefixes))) owners.set(own, (owners.get(own) ?? 0) + 1);
  return (full) => (owners.get(ownName(full, prefixes)) === 1 ? ownName(full, prefixes) : full);
}

/** The things under their short names, in the same order. */
export function shortened<T extends { readonly name: string }>(things: readonly T[], prefixes: readonly string[]): T[] {
  const shorten = shortener(
    things.map(({ name }) => name),
    prefixes,
  );
  return things.map((thing) => ({ ...thing, name: shorten(thing.name) }));
}

/** A catalogue as the lab shows it. A session takes these names too. */
export function withShortNames(catalogue: Catalogue): Catalogue {
  const { surfaces, schemas, scenarios, tunables } = catalogue;
  const prefixes = prefixesOf(catalogue);
  const shortSchema = shortener(
    schemas.map(({ name }) => name),
    prefixes,
  );
  return {
    ...catalogue,
    surfaces: shortened(surfaces, prefixes).map((each) => ({
      ...each,
      schema: each.schema && shortSchema(each.schema),
    })),
    schemas: shortened(schemas, prefixes),
    scenarios: shortened(scenarios, prefixes),
    tunables: shortened(tunables, prefixes),
  };
}
