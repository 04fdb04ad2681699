import { pushOf } from "@amberdeck/runtime";
import { DeckFault } from "@amberdeck/runtime/fault";
import { toText } from "@amberdeck/runtime/text";
import { p, verb } from "../declare/index.ts";
import { readOutcome } from "../state/outcomes.ts";
import { defsurface } from "./form.ts";

const ROUTE_STEPS = 50;

export const SURFACE_VERBS = [
  defsurface,
  verb({
    name: "push-surface",
    params: [
      p.named("surface", "surface", ({ cart }, name) => cart.surfaceNamed(name)),
      p.optional(p.any("args"), null),
      p.optional(p.callback("then"), null),
    ],
    where: "routing",
    steps: ROUTE_STEPS,
    doc: "Puts a surface on top once the running handler returns, and gives `args` to its `on-enter`. When it pops, `then` gets its outcome, or nil if it was cancelled. A used cart's surface is named `CART/SURFACE`, and gets a copy of `args`.",
    example: {
      code: `(defsurface ask mode (command EVAL "YES" (resolve)))
(push-surface 'ask nil (fn (answer) (print answer)))`,
    },
    run({ deck, cart, machine }, surface, args, fn) {
      deck.router.request(pushOf(cart, surface, args, { kind: "cart", fn }, machine.callSite()));
    },
  }),
  verb({
    name: "resolve",
    params: [p.rest(p.any("field value"))],
    where: "routing",
    steps: ROUTE_STEPS,
    doc: "Ends the top surface with an outcome. The fields are checked at once; when the running handler returns, `commit`, `on-exit` and the pusher's `then` run, in that order.",
    example: {
      code: `(defoutcome toss (field side (enum heads tails)))
(defsurface coin mode
  (outcome toss)
  (on-enter (args) (resolve 'side (pick '(heads tails)))))`,
    },
    run(cx, fields) {
      const { router } = cx.deck;
      if (router.top !== router.root && router.top.cart !== cx.cart) {
        throw new DeckFault(
          `${toText(cx.cart.nameFor(router.top))} is on top, and only its own cart may give its outcome`,
        );
      }
      router.requestClose(router.top === router.root ? null : readOutcome(cx, router.top.def, fields));
    },
  }),
  verb({
    name: "pop-surface",
    params: [],
    where: "routing",
    steps: ROUTE_STEPS,
    doc: "Cancels the top surface once the running handler returns. Nothing is committed.",
    example: { code: `(defsurface help mode (command BACK "CLOSE" (pop-surface)))` },
    run({ deck: { router }, cart }) {
      if (router.top !== router.root && !cart.reaches(router.top.cart)) {
        throw new DeckFault(
          `${toText(cart.nameFor(router.top))} is on top, and belongs to a cart that this one does not use`,
        );
      }
      router.requestClose("cancel");
    },
  }),
  verb({
    name: "current-surface",
    params: [],
    where: "anywhere",
    doc: "The name of the surface on top.",
    example: { code: "(current-surface)", gives: "root" },
    run: ({ deck, cart, machine }) => machine.intern(cart.nameFor(deck.router.top)),
  }),
  verb({
    name: "surface-open?",
    params: [
      p.named("surface", "surface", ({ cart, deck }, name) =>
        name === "root" ? deck.router.root : cart.surfaceNamed(name),
      ),
    ],
    where: "anywhere",
    doc: "Whether a surface is anywhere on the stack.",
    example: { code: "(surface-open? 'root)", gives: "t" },
    run: ({ deck }, surface) => deck.router.isOpen(surface),
  }),
  verb({
    name: "redraw",
    params: [],
    where: "play",
    doc: "Has the top surface drawn in this tick, or in the next if it is drawing now. A surface's own handlers need not call it.",
    example: { code: "(after 20 (fn () (redraw)))" },
    run({ deck }) {
      deck.screen.redrawAsked = true;
    },
  }),
  verb({
    name: "ticks",
    params: [],
    where: "anywhere",
    doc: "The number of this tick. Loading is tick 0, there are 20 a second, and those spent under the pause menu do not count.",
    example: { code: "(ticks)", gives: "0" },
    run: (cx) => cx.readClock(),
  }),
];
