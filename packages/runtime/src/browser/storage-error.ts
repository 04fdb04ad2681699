/** The browser's error for a full store has no message, so this puts it in words. Any other error is given back. */
export function storageError(error: unknown): unknown {
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  return isFull ? new Error("This browser's storage is full.", { cause: error }) : error;
}
