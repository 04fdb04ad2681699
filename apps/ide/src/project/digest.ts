import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

const known = new WeakMap<Uint8Array, string>();

/** Names a revision of a file by its content. A file that does not exist has the revision "". */
export function digestOf(bytes: Uint8Array | undefined): string {
  if (!bytes) return "";
  const digest = known.get(bytes) ?? bytesToHex(sha256(bytes));
  known.set(bytes, digest);
  return digest;
}
