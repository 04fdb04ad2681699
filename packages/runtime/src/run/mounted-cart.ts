import { DeckFault, didYouMeanName } from "../fault/index.ts";
import { Reflected } from "../snapshot/index.ts";
import { type ByteString, byteString, type PlainText, sliceBytes, toText } from "../text/index.ts";
import type { Activity, CartTier, CartValue } from "./cart-tier.ts";
import type { Deck } from "./deck.ts";
import { Definitions, type TunableDef } from "./definitions.ts";
import { addHappening, type Happening } from "./effects.ts";
import { Missions } from "./missions.ts";
import type { OpenSurface } from "./router/open-surface.ts";
import type { SurfaceDef } from "./router/surface.ts";

/** What a cart is called on this deck. */
export interface CartNames {
  /** Its own name. */
  readonly name: ByteString;
  /** What hosts write before the `/` in the names of its things. The main cart has "", and its names are bare. */
  readonly prefix: ByteString;
  /** Which part of deck state is its own. */
  readonly key: string;
}

/** A surface, with the cart that defines it. */
export interface CartSurface {
  readonly cart: MountedCart;
  readonly def: SurfaceDef;
}

/** The firmware's record of one cart on the deck. The cart's own code and data are behind `tier`. */
export class MountedCart extends Reflected {
  readonly defs = new Definitions();
  readonly missions: Missions = new Missions(this);
  /** The carts whose surfaces it may push, by the name that it gives each. */
  uses: ReadonlyMap<ByteString, MountedCart> = new Map();
  readonly tier: CartTier;

  constructor(
    readonly deck: Deck,
    public names: CartNames,
    makeTier: (cart: MountedCart) => CartTier,
  ) {
    super();
    this.tier = makeTier(this);
  }

  /** The name that one of its things has among those of all carts. */
  fullName(name: ByteString): ByteString {
    return this.names.prefix === "" ? name : byteString`${this.names.prefix}/${name}`;
  }

  /** The full name as text, for a host. */
  shownName(name: ByteString): string {
    return toText(this.fullName(name));
  }

  /** The surface that a name means in this cart: one of its own, or `CART/SURFACE` that a used cart offers. */
  surfaceNamed(name: ByteString): CartSurface {
    const own = this.defs.surface.find(name);
    if (own) return { cart: this, def: own };
    for (const [alias, cart] of this.uses) {
      const def = name.startsWith(`${alias}/`) ? cart.defs.surface.find(sliceBytes(name, alias.length + 1)) : undefined;
      if (def?.offer) return { cart, def };
      if (def)
        throw new DeckFault(
          `${toText(name)} is not offered; its defsurface in ${toText(cart.names.name)} needs (offer)`,
        );
    }
    const offered = [...this.uses].flatMap(([alias, { defs }]) =>
      [...defs.surface.values()].filter(({ offer }) => offer).map((def) => byteString`${alias}/${def.name}`),
    );
    const meant = offered.find((each) => each.endsWith(`/${name}`));
    const hint = meant
      ? `; did you mean ${toText(meant)}?`
      : didYouMeanName(name, [...this.defs.surface.names(), ...offered]);
    throw new DeckFault(`no surface is named ${toText(name)}${hint}`);
  }

  /** The tunable that a name means in this cart: one of its own, or `CART/TUNABLE` of a cart that it uses. */
  tunableNamed(name: ByteString): { readonly cart: MountedCart; readonly def: TunableDef } {
    const own = this.defs.tunable.find(name);
    if (own) return { cart: this, def: own };
    const abroad = [...this.uses].flatMap(([alias, cart]) =>
      Array.from(cart.defs.tunable.values(), (def) => ({ written: byteString`${alias}/${def.name}`, cart, def })),
    );
    const found = abroad.find(({ written }) => written === name);
    if (found) return found;
    const meant = abroad.find(({ def }) => def.name === name)?.written;
    const known = [...this.defs.tunable.names(), ...abroad.map(({ written }) => written)];
    throw new DeckFault(
      `no tunable is named ${toText(name)}${meant ? `; did you mean ${toText(meant)}?` : didYouMeanName(name, known)}`,
    );
  }

  /** What this cart calls a surface. */
  nameFor({ cart, def }: CartSurface): ByteString {
    if (cart === this || def === this.deck.router.root.def) return def.name;
    for (const [alias, used] of this.uses) if (used === cart) return byteString`${alias}/${def.name}`;
    return byteString`${cart.names.name}/${def.name}`;
  }

  /** Whether it is `other`, or uses it, directly or through another cart. */
  reaches(other: MountedCart): boolean {
    const reached = new Set<MountedCart>([this]);
    for (const { uses } of reached) for (const used of uses.values()) reached.add(used);
    return reached.has(other);
  }

  /** Runs its code for one purpose. Whatever that asks of the router stays in the queue. */
  call(fn: CartValue, args: readonly CartValue[], activity: Activity, owner: OpenSurface | null): CartValue {
    const { chassis } = this.deck;
    const { activity: outerActivity, owner: outerOwner } = chassis;
    // When a bot's turn evaluates a label, the label runs under the bot's rules too.
    if (outerActivity !== "bot") chassis.activity = activity;
    chassis.owner = owner;
    try {
      return this.tier.call(fn, args);
    } finally {
      chassis.activity = outerActivity;
      chassis.owner = outerOwner;
    }
  }

  /** Runs a handler, if there is one, then works off the router's queue. */
  handle(fn: CartValue, args: readonly CartValue[], owner: OpenSurface | null): void {
    if (fn === null) return;
    if (owner) owner.needsRedraw = true;
    this.call(fn, args, "handler", owner);
    this.deck.router.work();
  }

  note(kind: Happening["kind"], name: ByteString, detail: PlainText = ""): void {
    const { run, chassis, metrics } = this.deck;
    addHappening(chassis.effects, { tick: run.tick, kind, name: this.shownName(name), detail }, metrics);
  }
}
