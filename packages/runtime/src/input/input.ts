import type { SurfaceKind } from "../display/index.ts";
import type { ByteString } from "../text/index.ts";
import { Gestures, type KeyEdge, type KeyPress } from "./gestures.ts";
import { type CartKey, DECK_KEYS, type DeckKey } from "./keys.ts";
import { Repeats } from "./repeats.ts";

/** What an experience calls some keys. */
export interface Control {
  readonly name: ByteString;
  readonly label: ByteString;
  readonly keys: readonly CartKey[];
}

/**
 * The most presses and releases that may wait from earlier ticks. A cart that changes surface in every tick would
 * otherwise pile them up.
 */
const WAITING_LIMIT = 1024;

const KEY_BITS = new Map<DeckKey, number>(DECK_KEYS.map((key, i) => [key, 1 << i]));

function bit(key: DeckKey): number {
  return KEY_BITS.get(key) ?? 0;
}

function bits({ keys }: Control): number {
  let mask = 0;
  for (const key of keys) mask |= bit(key);
  return mask;
}

/** The keys and the trackpoint, as commands for an event-driven surface or as controls for an experience. */
export class Input {
  dx = 0;
  dy = 0;
  private pressed = 0;
  private released = 0;
  /** Keys that are down for the system, and that the cart hears nothing of until they are pressed again. */
  private withheld = 0;
  private waiting: KeyEdge[] = [];
  private next = 0;
  private leavingExperience = false;
  private readonly gestures = new Gestures();
  private readonly repeats = new Repeats();

  /** Keys stay down through a restart, so the run keeps them. */
  constructor(private readonly run: { keysDown: number }) {}

  /** Some press has been made that no surface has acted on yet. */
  get hasWaitingPress(): boolean {
    return this.gestures.hasUnfinished || this.waiting.some(({ down }, i) => down && i >= this.next);
  }

  beginTick(topIsReady: boolean): void {
    this.dx = this.dy = this.pressed = this.released = 0;
    if (topIsReady) this.leavingExperience = false;
    if (this.waiting.length > 0) this.waiting = this.waiting.slice(this.next, this.next + WAITING_LIMIT);
    this.next = 0;
  }

  /** Notes where a key is. Gives false if it was there already, as when the system repeats a held key. */
  move(key: DeckKey, down: boolean): boolean {
    const before = this.run.keysDown;
    this.run.keysDown = down ? before | bit(key) : before & ~bit(key);
    return this.run.keysDown !== before;
  }

  isDown(key: DeckKey): boolean {
    return (this.run.keysDown & bit(key)) !== 0;
  }

  enqueue(edge: KeyEdge): void {
    const wasWithheld = (this.withheld & bit(edge.key)) !== 0;
    this.withheld &= ~bit(edge.key);
    if (!this.leavingExperience && (edge.down || !wasWithheld)) this.waiting.push(edge);
  }

  withhold(key: DeckKey): void {
    this.withheld |= bit(key);
  }

  dropGestures(): void {
    this.gestures.clear();
    this.repeats.clear();
  }

  topChanged(from: SurfaceKind, to: SurfaceKind): void {
    this.dropGestures();
    this.dx = this.dy = this.pressed = this.released = 0;
    if (from === "experience") this.leavingExperience = true;
    // For an experience, a key that is already down is held and was not pressed.
    const stays = (edge: KeyEdge): boolean => to !== "experience" || !this.isDown(edge.key);
    this.waiting = from === "experience" ? [] : this.waiting.slice(this.next).filter(stays);
    this.next = 0;
  }

  /** Forgets the presses of `key` that were made before `tick`. */
  dropEarlier(key: CartKey, tick: number): void {
    if (this.waiting.length > 0) this.waiting = this.waiting.filter((edge) => edge.key !== key || edge.tick >= tick);
  }

  /** The next press for a surface with these commands, or null when the tick has no more. */
  nextPress(commands: readonly KeyPress[], tick: number): KeyPress | null {
    while (this.next < this.waiting.length) {
      const edge = this.waiting[this.next];
      const settled = this.gestures.settled(edge.tick);
      if (settled) return settled;
      this.next++;
      if (edge.down && commands.some(({ key, repeats }) => repeats && key === edge.key))
        this.repeats.begin(edge.key, tick);
      const press = this.gestures.take(edge, commands);
      if (press) return press;
    }
    return this.gestures.settled(tick + 1) ?? this.nextRepeat(tick);
  }

  private nextRepeat(tick: number): KeyPress | null {
    const key = this.repeats.next(tick, this);
    return key && (this.gestures.repeat(key) ?? this.nextRepeat(tick));
  }

  /** Turns all that waits into this tick's presses and releases of controls. */
  readControls(): void {
    for (; this.next < this.waiting.length; this.next++) {
      const { key, down } = this.waiting[this.next];
      if (down) this.pressed |= bit(key);
      else this.released |= bit(key);
    }
  }

  isHeld(control: Control): boolean {
    return (((this.run.keysDown & ~this.withheld) | this.pressed) & bits(control)) !== 0;
  }

  wasPressed(control: Control): boolean {
    return (this.pressed & bits(control)) !== 0;
  }

  wasReleased(control: Control): boolean {
    const mask = bits(control);
    return (this.released & mask) !== 0 && (this.run.keysDown & mask & ~this.released) === 0;
  }
}
