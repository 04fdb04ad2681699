import type { History } from "./history.ts";
import { epoch, type Slotted, type Tracked } from "./tracked.ts";
import { walkFrom } from "./walk.ts";

type Notes = Map<Slotted, Map<unknown, unknown>>;

/**
 * The notes are pruned each time their number doubles, and never below this many. Pruning drops those on objects that
 * nothing refers to any more.
 */
const FEWEST_PRUNED = 256;

function isSlotted(object: Tracked): object is Slotted {
  return "changesSince" in object;
}

/**
 * The writes of a guest, such as a bot, whose turns come between the owner's. The guest sees its writes again at its
 * next turn, and the owner never does. When the owner writes a slot, the guest sees that instead.
 */
export class PrivateWrites implements Tracked<Notes> {
  stamp = epoch.now;
  private notes: Notes = new Map();
  private pruneAt = FEWEST_PRUNED;
  private isGuestsTurn = false;

  constructor(
    private readonly history: History,
    /** All that the guest can reach is under this. */
    private readonly root: object,
  ) {
    history.watch((object, slot) => !this.isGuestsTurn && this.overwrite(object as Slotted, slot));
  }

  /** Runs the guest. Of what it changes, the slots are kept for its next turn and the rest is undone. */
  turn<T>(work: () => T): T {
    const { history } = this;
    let { notes } = this;
    history.touch(this);
    this.isGuestsTurn = true;
    try {
      return history.tentatively(() => {
        this.apply();
        const result = work();
        notes = this.collect();
        return result;
      });
    } finally {
      this.isGuestsTurn = false;
      this.notes = notes;
    }
  }

  save(): Notes {
    return new Map(Array.from(this.notes, ([object, slots]) => [object, new Map(slots)]));
  }

  restore(notes: Notes): void {
    this.notes = notes;
  }

  /** A guest's notes count as no live data, so the owner's total is the same with a guest and without one. */
  trace(): number {
    return 0;
  }

  private apply(): void {
    for (const [object, slots] of this.notes) {
      this.history.touch(object);
      for (const [slot, content] of slots) object.put(slot, content);
    }
  }

  private collect(): Notes {
    const notes: Notes = new Map();
    for (const { object, copy } of this.history.written) {
      const changes = isSlotted(object) ? object.changesSince(copy) : undefined;
      if (changes?.size) notes.set(object as Slotted, changes);
    }
    return notes.size < this.pruneAt ? notes : this.pruned(notes);
  }

  private pruned(notes: Notes): Notes {
    const alive: Notes = new Map();
    walkFrom(this.root, (object) => {
      const slots = notes.get(object as Slotted);
      if (slots) alive.set(object as Slotted, slots);
      return true;
    });
    this.pruneAt = Math.max(FEWEST_PRUNED, 2 * alive.size);
    return alive;
  }

  /** Forgets the note that the owner is about to write over. Gives whether the object has others. */
  private overwrite(object: Slotted, slot: unknown): boolean {
    const slots = this.notes.get(object);
    if (slots === undefined) return false;
    if (slot !== undefined && !slots.has(slot)) return true;
    this.history.touch(this);
    if (slot !== undefined && slots.delete(slot) && slots.size > 0) return true;
    this.notes.delete(object);
    return false;
  }
}
