// `--keep NAME`, which adds a scenario of the listed seeds to the cart's source.
import { accessSync, appendFileSync, constants, existsSync } from "node:fs";
import { join } from "node:path";
import { withLineEndsOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { extensionOf } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import { commonSetup, type Plan } from "@amberdeck/lab/playtest";
import {
  clausesOfScenario,
  clausesOfStart,
  nameProblem,
  scenarioForm,
  scenarioText,
  seedsProblem,
  settingsFor,
} from "@amberdeck/lab/scenario-text";
import { counted } from "@amberdeck/runtime/fault";
import type { DiskCart } from "../../disk/cart.ts";
import { causeOf, EXIT, Failure, WrongCall } from "../../terminal/failure.ts";

/** Writes the scenario, and gives a sentence that says so. */
export type KeepSeeds = (seeds: readonly number[]) => string;

function refuse(reason: string): never {
  throw new WrongCall(`--keep ${reason}`);
}

/** Where one of the sources of the cart at `path` is on the disk. */
function writablePath(path: string, { folder }: DiskCart, file: string): string {
  const found = folder === undefined ? path : join(folder, file);
  if (extensionOf(found) !== "lsp" || !existsSync(found))
    refuse(`cannot write into ${file}, which is packed in a file`);
  try {
    accessSync(found, constants.W_OK);
  } catch (error) {
    refuse(`cannot write ${found}: ${causeOf(error)}`);
  }
  return found;
}

/** Refuses, before any game is played, what cannot be kept. The scenario is added at the end, so no text is replaced. */
export function seedKeeper(path: string, opened: DiskCart, plan: Plan, name: string): KeepSeeds {
  const { setup, scenarios = [] } = plan;
  if (scenarios.length > 1) refuse("takes one scenario at a time");
  if (setup.init !== undefined || setup.deck) refuse("cannot put an --init or a --deck into a scenario");
  const badName = nameProblem(name);
  if (badName) refuse(`${name}: ${badName}`);

  const session = new Session(opened.cart, { ...commonSetup(plan), painting: false });
  session.start();
  const known = session.catalogue().scenarios;
  const played = known.find((each) => each.name === session.scenario?.name);
  const lead = played?.prefix ? `${played.prefix}/` : "";
  if (known.some((each) => each.name === lead + name)) refuse(`${name}: the cart has a scenario of that name already`);

  const file = played?.span?.file ?? opened.cart.sources.at(-1)?.path ?? refuse("needs a cart with a source file");
  const target = writablePath(path, opened, file);
  const text = new TextDecoder().decode(opened.files.get(file));
  const moved = (setup.tunables ?? []).map(
    ([each, value]) => [session.fullName("tunable", each) ?? each, value] as const,
  );
  const settings = settingsFor(lead, moved);
  const form = played && (scenarioForm(played, text) ?? refuse(`cannot copy ${played.name}, since a macro makes it`));
  const start = form
    ? clausesOfScenario(text, form, settings)
    : clausesOfStart(setup.surface && { kind: "surface", ...setup.surface });

  return (seeds) => {
    const problem = seeds.length === 0 ? "No seed passes the filter." : seedsProblem(seeds);
    if (problem) throw new Failure(`The scenario ${name} was not written. ${problem}`, EXIT.failed);
    const added = `${text.endsWith("\n") ? "" : "\n"}\n${scenarioText(name, start, settings, seeds)}\n`;
    appendFileSync(target, withLineEndsOf(text, added));
    return `Kept ${counted(seeds.length, "seed")} as the scenario ${name}, in ${target}`;
  };
}
