import { changedItems, epoch, type Slotted, type Traced, type Walk } from "@amberdeck/runtime/snapshot";
import { OBJECT_BYTES, SLOT_BYTES, type Value } from "../values.ts";

/**
 * The variables of one run of a block, as its closures see them. While the block runs they stay in their registers and
 * `slots` is the stack; when it ends they are copied out. A closure takes every variable in sight, not just those that
 * it names, because a macro that expands later may name any of them.
 */
export class Env implements Traced, Slotted<Value[], number, Value> {
  stamp = epoch.now;
  size = 0;
  isOpen = true;

  constructor(
    public slots: Value[],
    public offset: number,
    readonly parent: Env | undefined,
    /** The next open one down the stack. */
    public below: Env | undefined,
  ) {}

  close(): void {
    this.slots = this.save();
    this.offset = 0;
    this.isOpen = false;
    this.below = undefined;
  }

  trace(walk: Walk): number {
    if (!this.isOpen) for (const value of this.slots) walk.visit(value);
    walk.visit(this.parent);
    return OBJECT_BYTES + this.size * SLOT_BYTES;
  }

  save(): Value[] {
    return this.slots.slice(this.offset, this.offset + this.size);
  }

  restore(values: Value[]): void {
    for (let i = 0; i < values.length; i++) this.put(i, values[i]);
  }

  changesSince(values: Value[]): Map<number, Value> {
    return changedItems(values, this.save());
  }

  put(index: number, value: Value): void {
    this.slots[this.offset + index] = value;
  }
}
