import { preview } from "@amberdeck/cart-lisp/language";
import { DataCopier } from "@amberdeck/cart-lisp/verbs";
import { DeckFault, didYouMean } from "@amberdeck/runtime/fault";
import {
  CREDITS_RANGE,
  type DeckState,
  DeckStateError,
  deckFromJson,
  NEW_DECK,
  REPUTATION_RANGE,
  SAVED_BYTES,
  withSavedValue,
} from "@amberdeck/runtime/state";
import type { RunSetup } from "../session/index.ts";
import { readActionsAt } from "./lines.ts";
import { REPLAY_CART_KEY, REPLAY_VERSION, SEED_RANGE } from "./replay.ts";
import type { Written } from "./written.ts";

function unknown(form: Written, what: string, known: readonly string[]): Error {
  const hint = didYouMean(form.head, known) || `; there are ${known.join(", ")}`;
  return form.error(`${preview(form.value)} is not ${what}${hint}`);
}

/** The recorder's form of a cart's saved values and last outcomes: its part of deck state, as JSON. */
function readMemory(deck: DeckState, key: string, json: Written): DeckState {
  try {
    const cart = { ...JSON.parse(json.string("JSON")), key, missions: [] };
    return deckFromJson({ version: 1, ...deck, carts: [...deck.carts.filter((each) => each.key !== key), cart] }).state;
  } catch (error) {
    throw error instanceof SyntaxError || error instanceof DeckStateError ? json.error(error.message) : error;
  }
}

function readSaved(deck: DeckState, form: Written): DeckState {
  const [key, data] = form.args("(saved KEY DATA)", 2);
  try {
    return withSavedValue(
      deck,
      REPLAY_CART_KEY,
      key.name("a key"),
      new DataCopier(SAVED_BYTES, "saved values").copy(data.value),
    );
  } catch (error) {
    throw error instanceof DeckFault ? form.error(error.message) : error;
  }
}

function readDeckPart(deck: DeckState, form: Written): DeckState {
  switch (form.head) {
    case "credits":
      return { ...deck, credits: form.args("(credits N)", 1)[0].whole("credits", CREDITS_RANGE) };
    case "reputation":
      return { ...deck, reputation: form.args("(reputation N)", 1)[0].whole("reputation", REPUTATION_RANGE) };
    case "handle":
      return { ...deck, handle: form.args('(handle "NAME")', 1)[0].string("a handle") };
    case "saved":
      return readSaved(deck, form);
    case "memory":
      return readMemory(deck, REPLAY_CART_KEY, form.args('(memory "JSON")', 1)[0]);
    case "memory-of": {
      const [cart, json] = form.args('(memory-of "CART" "JSON")', 2);
      return readMemory(deck, cart.string("a used cart's name"), json);
    }
    default:
      throw unknown(form, "a part of the deck", ["credits", "reputation", "handle", "saved", "memory", "memory-of"]);
  }
}

function readOption(setup: RunSetup, form: Written): RunSetup {
  switch (form.head) {
    case "seed":
      return { ...setup, seed: form.args("(seed N)", 1)[0].whole("a seed", SEED_RANGE) };
    case "set": {
      const moves = readActionsAt(form).flatMap((each) =>
        each.kind === "set" ? [[each.name, each.value] as const] : [],
      );
      return { ...setup, tunables: [...(setup.tunables ?? []), ...moves] };
    }
    case "surface": {
      const [name, args] = form.args("(surface NAME [ARGS])", 1, 2);
      return { ...setup, surface: { name: name.name("a surface's name"), ...(args && { args: args.text }) } };
    }
    case "scenario":
      return { ...setup, scenario: form.args("(scenario NAME)", 1)[0].name("a scenario's name") };
    case "init":
      return {
        ...setup,
        init: form
          .args("(init EXPR)", 1, Infinity)
          .map(({ text }) => text)
          .join(" "),
      };
    case "deck": {
      const deck = form.args("(deck ...)", 0, Infinity).reduce(readDeckPart, NEW_DECK);
      const usedKeys = deck.carts.map(({ key }) => key).filter((key) => key !== REPLAY_CART_KEY);
      return { ...setup, deck, cartKey: REPLAY_CART_KEY, usedKeys };
    }
    default:
      throw unknown(form, "an option", ["seed", "set", "surface", "scenario", "init", "deck"]);
  }
}

export function readHeader(form: Written): RunSetup {
  const usage = "(replay 1 OPTION...) at the start";
  if (form.head !== "replay") throw form.unexpected(usage);
  const [version, ...options] = form.args(usage, 1, 1000);
  if (typeof version.value === "number" && version.value > REPLAY_VERSION) {
    throw version.error(
      `this replay has version ${version.text}, from a newer Amberdeck; this one reads ${REPLAY_VERSION}`,
    );
  }
  if (version.value !== 1 && version.value !== 2) throw version.unexpected("the format's version, 1 or 2");
  const scenario = options.find(({ head }) => head === "scenario");
  if (scenario && version.value === 1)
    throw scenario.error("a replay with a scenario must have version 2, and this has 1");
  return options.reduce(readOption, {});
}
