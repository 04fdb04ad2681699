import { BUILT_IN_DESCRIPTIONS, type Catalogue, type RunSetup } from "@amberdeck/emulator/session";
import { ownName, prefixesOf } from "./short-names.ts";

/** The prefix of the cart whose surface a run starts with, if it starts with a surface. */
function ownerOf(catalogue: Catalogue, { surface, scenario }: RunSetup): string | undefined {
  const prefixes = prefixesOf(catalogue);
  const named = <T extends { name: string }>(all: readonly T[], given: string | undefined): T | undefined =>
    all.find(({ name }) => name === given) ?? all.find(({ name }) => ownName(name, prefixes) === given);
  const full = named(catalogue.scenarios, scenario)?.surface ?? named(catalogue.surfaces, surface?.name)?.name;
  return full ? (prefixes.find((prefix) => full.startsWith(`${prefix}/`)) ?? "") : undefined;
}

/**
 * How each of a catalogue's bots plays from these starts, by name. A bot that its carts do not describe is left out.
 * Where several carts have a bot of one name, the carts whose surfaces are played speak for it, or else all of them.
 */
export function botNotesOf(catalogue: Catalogue, starts: readonly RunSetup[]): Map<string, string> {
  const { botDescriptions, carts } = catalogue;
  const owners = starts.map((start) => ownerOf(catalogue, start));
  const notes = new Map(Object.entries(BUILT_IN_DESCRIPTIONS));
  for (const bot of new Set(botDescriptions.map((each) => each.bot))) {
    const all = botDescriptions.filter((each) => each.bot === bot);
    const played = all.filter(({ prefix }) => owners.includes(prefix));
    const said = (played.length > 0 && !owners.includes(undefined) ? played : all).filter(({ text }) => text !== "");
    const texts = [...new Set(said.map(({ text }) => text))];
    const byCart = said.map(({ prefix, text }) => `In ${carts.find((cart) => cart.prefix === prefix)?.name}: ${text}`);
    if (texts.length === 0) notes.delete(bot);
    else notes.set(bot, texts.length === 1 ? texts[0] : byCart.join(" "));
  }
  return notes;
}
