import type { Control, Deck } from "@amberdeck/runtime";
import { DeckFault, didYouMeanName } from "@amberdeck/runtime/fault";
import { toText } from "@amberdeck/runtime/text";
import { p, type Verb, verb } from "../declare/index.ts";
import { SUGGESTION_STEPS } from "../declare/verb.ts";

const control = p.named("control", "control", ({ deck, machine }, name): Control => {
  const { controls, name: surface } = deck.router.top.def;
  machine.charge(controls.length >> 3);
  const found = controls.find((each) => each.name === name);
  if (found) return found;
  machine.charge(controls.length * SUGGESTION_STEPS);
  const names = controls.map((each) => each.name);
  throw new DeckFault(`${toText(surface)} has no control named ${toText(name)}${didYouMeanName(name, names)}`);
});

function controlVerb(name: string, doc: string, read: (deck: Deck, control: Control) => boolean): Verb {
  const code = `(defsurface range experience
  (control fire "FIRE" EVAL CAR)
  (on-tick () (when (${name} 'fire) (print "bang"))))`;
  return verb({
    name,
    params: [control],
    where: "experience",
    doc,
    example: { code },
    run: (cx, c) => read(cx.deck, c),
  });
}

function pointerVerb(name: string, doc: string, gives: string, read: (deck: Deck) => number): Verb {
  return verb({
    name,
    params: [],
    where: "experience",
    doc,
    example: { code: `(${name})`, gives },
    run({ deck }) {
      deck.chassis.reads.pointer++;
      return read(deck);
    },
  });
}

export const CONTROL_VERBS = [
  controlVerb("held?", "Whether one of the control's keys is down, or was pressed in this tick.", (deck, c) =>
    deck.input.isHeld(c),
  ),
  controlVerb("pressed?", "Whether one of the control's keys went down in this tick.", (deck, c) =>
    deck.input.wasPressed(c),
  ),
  controlVerb("released?", "Whether the control was let go in this tick.", (deck, c) => deck.input.wasReleased(c)),
  pointerVerb(
    "pointer-dx",
    "How far the trackpoint moved to the right in this tick, in whole pixels.",
    "0",
    (deck) => deck.input.dx,
  ),
  pointerVerb(
    "pointer-dy",
    "How far the trackpoint moved down in this tick, in whole pixels.",
    "0",
    (deck) => deck.input.dy,
  ),
  pointerVerb(
    "pointer-x",
    "The cursor's x. It starts in the middle, and stays inside the content area.",
    "512",
    (deck) => deck.router.top.pointerX,
  ),
  pointerVerb(
    "pointer-y",
    "The cursor's y. It starts in the middle, and stays inside the content area.",
    "292",
    (deck) => deck.router.top.pointerY,
  ),
];
