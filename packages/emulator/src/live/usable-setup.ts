import type { Cart } from "../cart/index.ts";
import { type RunSetup, Session, SetupError } from "../session/index.ts";
import type { Timeline } from "../timeline/index.ts";

/** Leaves out the tunables, the surface and the scenario that an edit has taken from the cart. */
function usablePart(cart: Cart, setup: RunSetup): RunSetup {
  const session = new Session(cart, {
    ...setup,
    tunables: [],
    surface: undefined,
    scenario: undefined,
    painting: false,
  });
  session.start();
  const hasSurface = setup.surface && session.fullName("surface", setup.surface.name) !== undefined;
  return {
    ...setup,
    tunables: setup.tunables?.filter(([name, value]) => !session.refusal({ kind: "set", name, value })),
    surface: hasSurface ? setup.surface : undefined,
    scenario: setup.scenario && session.fullName("scenario", setup.scenario),
  };
}

/** Makes a timeline, on as much of the setup as the cart still has. */
export function onUsableSetup(cart: Cart, setup: RunSetup, make: (setup: RunSetup) => Timeline): Timeline {
  try {
    return make(setup);
  } catch (error) {
    if (error instanceof SetupError) return make(usablePart(cart, setup));
    throw error;
  }
}
