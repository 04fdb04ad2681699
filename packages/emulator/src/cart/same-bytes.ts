/** Whether two files have the same content. One that is not there is like only another that is not. */
export function isSameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (a === b) return true;
  return a !== undefined && a.length === b?.length && a.every((byte, at) => byte === b[at]);
}
