import type { MountedCart } from "@amberdeck/runtime";
import type { ByteString } from "@amberdeck/runtime/text";
import type { Processor } from "../language/index.ts";
import { SPRITE_VERBS } from "./art/sprites.ts";
import { BACKGROUND_VERBS } from "./background.ts";
import { CartContext } from "./context.ts";
import type { DefForm, ScopeForm, Verb } from "./declare/index.ts";
import { DESIGNER_VERBS } from "./designer.ts";
import { CELL_VERBS } from "./drawing/cells.ts";
import { OVERLAY_VERBS } from "./drawing/overlay.ts";
import { PIXEL_VERBS } from "./drawing/pixels.ts";
import { SCENE_VERBS } from "./drawing/scene.ts";
import { SCOPE_VERBS } from "./drawing/scopes.ts";
import { TEXT_VERBS } from "./drawing/text.ts";
import { CHANCE_VERBS } from "./kit/chance.ts";
import { OVERLAP_VERBS } from "./kit/overlap.ts";
import { PHYSICS_VERBS } from "./kit/physics.ts";
import { TWEEN_VERBS } from "./kit/tweens.ts";
import { NUMBER_VERBS, VEC_VERBS } from "./kit/vecs.ts";
import { MAP_VERBS } from "./maps/verbs.ts";
import { MISSION_VERBS } from "./missions/goals.ts";
import { defscenario } from "./scenario.ts";
import { defsearch } from "./search.ts";
import { SOUND_VERBS } from "./sound/playing.ts";
import { DECK_STATE_VERBS } from "./state/deck-state.ts";
import { CONTROL_VERBS } from "./surfaces/controls.ts";
import { SURFACE_VERBS } from "./surfaces/routing.ts";

const GROUPS: readonly (readonly [group: string, entries: readonly (Verb | DefForm | ScopeForm)[]])[] = [
  ["Surfaces", SURFACE_VERBS],

  ["Controls", CONTROL_VERBS],

  ["Cells", CELL_VERBS],
  ["Sprites", SPRITE_VERBS],
  ["Drawing", [...PIXEL_VERBS, ...SCOPE_VERBS]],
  ["Text and fonts", TEXT_VERBS],
  ["Scene, camera and fades", SCENE_VERBS],
  ["Maps", MAP_VERBS],
  ["The debug overlay", OVERLAY_VERBS],

  ["Outcomes and deck state", DECK_STATE_VERBS],
  ["Missions", MISSION_VERBS],
  ["Background", BACKGROUND_VERBS],

  ["Numbers", NUMBER_VERBS],
  ["Vecs", VEC_VERBS],
  ["Easing and tweens", TWEEN_VERBS],
  ["Overlap", OVERLAP_VERBS],
  ["Chance", CHANCE_VERBS],
  ["Physics", PHYSICS_VERBS],
  ["Sound", SOUND_VERBS],

  ["For designers", [...DESIGNER_VERBS, defsearch, defscenario]],
];

export type VerbEntry = (Verb | DefForm | ScopeForm) & { readonly group: string };

/** Every verb and `def...` form, in the reference's order: the one door from a cart to the deck. */
export const VERBS: readonly VerbEntry[] = GROUPS.flatMap(([group, entries]) =>
  entries.map((entry) => ({ ...entry, group })),
);

/** Gives a cart on a deck its Lisp machine, with every verb bound. */
export function makeContext(cart: MountedCart, processor: Processor, output: (bytes: ByteString) => void): CartContext {
  const cx = new CartContext(cart, processor, output);
  for (const entry of VERBS) {
    if (entry.kind === "form") cx.machine.defineMacro(entry.name, (form) => entry.expand(cx, form));
    else cx.machine.defineFunction(entry.name, entry.bind(cx));
  }
  return cx;
}
