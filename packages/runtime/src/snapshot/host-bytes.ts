import { FieldsCopy } from "./reflected.ts";

const OBJECT_BYTES = 64;
const SLOT_BYTES = 8;
const ENTRY_BYTES = 64;

/** About how much of the host's memory a saved copy takes, apart from the objects that it keeps alive. */
export function hostBytes(copy: unknown): number {
  if (copy instanceof FieldsCopy)
    return copy.parts.reduce((sum, { items }) => sum + OBJECT_BYTES + hostBytes(items), 0);
  if (ArrayBuffer.isView(copy)) return OBJECT_BYTES + copy.byteLength;
  if (copy instanceof Map) return OBJECT_BYTES + copy.size * ENTRY_BYTES;
  return OBJECT_BYTES + (Array.isArray(copy) ? copy.length * SLOT_BYTES : 0);
}
