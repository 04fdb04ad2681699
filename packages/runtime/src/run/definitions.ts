import type { Font, Sprite } from "../display/index.ts";
import type { TileMap, Tileset } from "../maps/index.ts";
import { Reflected } from "../snapshot/index.ts";
import type { Instrument, Score } from "../sound/index.ts";
import type { ByteString } from "../text/index.ts";
import type { ListenerDef } from "./bus.ts";
import type { CartValue, RequestSite } from "./cart-tier.ts";
import type { MissionDef } from "./missions.ts";
import { Registry } from "./registry.ts";
import type { OutcomeDef, SurfaceDef } from "./router/surface.ts";
import type { TaskDef } from "./scheduler.ts";

export interface TunableDef {
  readonly name: ByteString;
  readonly initial: number;
  readonly low: number;
  readonly high: number;
  readonly step: number;
  readonly doc: ByteString;
}

/** What a cart tells searches about one of its surfaces. Each is a function of no arguments, or null. */
export interface SearchDef {
  readonly score: CartValue;
  readonly moves: CartValue;
  readonly guess: CartValue;
}

/** A named start. Its names are as its own cart writes them. */
export interface ScenarioDef {
  readonly name: ByteString;
  readonly about: ByteString;
  /** Null for the cart's `cart-init`. `args` is a function that gives the arguments, or null. */
  readonly start: {
    readonly kind: "surface" | "mission";
    readonly name: ByteString;
    readonly args: CartValue;
    readonly site: RequestSite;
  } | null;
  readonly tunables: readonly (readonly [name: ByteString, value: number])[];
  readonly seeds: readonly number[];
}

/** What a cart has defined by name. It changes only while the cart loads. */
export class Definitions extends Reflected {
  readonly surface = new Registry<SurfaceDef>("surface");
  readonly schema = new Registry<OutcomeDef>("outcome");
  readonly mission = new Registry<MissionDef>("mission");
  readonly task = new Registry<TaskDef>("task");
  readonly listener = new Registry<ListenerDef>("listener");
  readonly tunable = new Registry<TunableDef>("tunable");
  readonly bot = new Registry<{ readonly run: CartValue }>("bot");
  readonly search = new Registry<SearchDef>("search");
  readonly scenario = new Registry<ScenarioDef>("scenario");
  readonly sprite = new Registry<Sprite>("sprite");
  readonly font = new Registry<Font>("font");
  readonly tileset = new Registry<Tileset>("tileset");
  readonly map = new Registry<TileMap>("map");
  readonly sfx = new Registry<Score>("sound effect");
  readonly music = new Registry<Score>("music");
  readonly instrument = new Registry<Instrument>("instrument");
  /** Goes up whenever what maps are made from may have changed. */
  revision = 0;

  /** Of all kinds together. */
  get count(): number {
    return Object.values(this).reduce((sum, each) => sum + (each instanceof Registry ? each.size : 0), 0);
  }
}

export type DefinitionKind = Exclude<keyof Definitions, keyof Reflected | "count" | "revision">;
