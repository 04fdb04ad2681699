import type { Activity, Deck, SurfaceKind } from "@amberdeck/runtime";
import { DeckFault } from "@amberdeck/runtime/fault";
import { toText } from "@amberdeck/runtime/text";
import type { CartContext } from "../context.ts";

/** Where a verb may be called, in the words of the manual. */
export const PLACES = {
  anywhere: "anywhere",
  /** It changes the game, and a bot's game must replay from its input alone. */
  play: "anywhere but in a bot",
  routing: "anywhere but in on-draw, on-hud, a label, a commit or a bot",
  drawing: "in on-draw or on-hud of a tactical or experience surface",
  "outside drawing": "anywhere but in on-draw, on-hud or a bot",
  cells: "while a mode surface is on top, or in on-draw or on-hud of another kind",
  commit: "in the commit of an outcome",
  experience: "while an experience surface is on top",
} as const;

export type Where = keyof typeof PLACES;

export function isAllowed(where: Where, activity: Activity, kind: SurfaceKind): boolean {
  switch (where) {
    case "anywhere":
      return true;
    case "play":
      return activity !== "bot";
    case "routing":
      return activity === "handler";
    case "drawing":
      return (activity === "draw" || activity === "hud") && kind !== "mode";
    case "outside drawing":
      return activity !== "draw" && activity !== "hud" && activity !== "bot";
    case "cells":
      return kind === "mode" ? activity !== "bot" : activity === "draw" || activity === "hud";
    case "commit":
      return activity === "commit";
    case "experience":
      return kind === "experience";
  }
}

const ACTIVITIES: Readonly<Record<Activity, string>> = {
  handler: "outside one",
  draw: "in on-draw",
  hud: "in on-hud",
  label: "in a label",
  commit: "in a commit",
  bot: "in a bot",
};

function whyRefused(where: Where, { chassis: { activity }, router }: Deck): string {
  const { name, kind } = router.top.def;
  const wrongKind = where === "experience" || where === (kind === "mode" ? "drawing" : "cells");
  const here = wrongKind
    ? `${toText(name)} is ${kind === "experience" ? "an" : "a"} ${kind} surface`
    : `this call is ${ACTIVITIES[activity]}`;
  return `may be called ${PLACES[where].startsWith("anywhere") ? "" : "only "}${PLACES[where]}; ${here}`;
}

/** Refuses a verb that may not be called here. Those that change the top surface's picture are for its own cart. */
export function checkPlace(where: Where, { deck, cart }: CartContext): void {
  const { top } = deck.router;
  if (top.cart !== cart && (where === "cells" || where === "outside drawing")) {
    throw new DeckFault(`${toText(cart.nameFor(top))} is on top, and only its own cart may change its picture`);
  }
  if (!isAllowed(where, deck.chassis.activity, top.def.kind)) throw new DeckFault(whyRefused(where, deck));
}
