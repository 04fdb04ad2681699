import { Buffer } from "buffer/index.js";

/**
 * Runs a library that expects Node's global Buffer. The global is set only for this call, since other code takes it as
 * a sign of running in Node.
 */
export function withBuffer<T>(work: () => T): T {
  const host = globalThis as { Buffer?: unknown };
  const own = host.Buffer;
  host.Buffer = Buffer;
  try {
    return work();
  } finally {
    host.Buffer = own;
  }
}
