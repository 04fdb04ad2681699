const BATCH_BYTES = 64 * 1024;

/** Standard output for byte strings. A write to a pipe costs far more than a `print`, so those go in batches. */
export class Printer {
  atLineStart = true;
  private waiting = "";

  readonly write = (bytes: string): void => {
    if (bytes === "") return;
    this.waiting += bytes;
    this.atLineStart = bytes.endsWith("\n");
    if (process.stdout.isTTY || this.waiting.length >= BATCH_BYTES) this.flush();
  };

  flush(): void {
    if (this.waiting !== "") process.stdout.write(this.waiting, "latin1");
    this.waiting = "";
    // A program may print for ever, and is of no more use once its reader has gone.
    if (process.stdout.errored) process.exit();
  }
}
