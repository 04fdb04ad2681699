import { StringDecoder } from "node:string_decoder";
import { printable } from "../../terminal/print.ts";

const BATCH_BYTES = 64 * 1024;

/** Standard output for byte strings. A write to a pipe costs far more than a `print`, so those go in batches. */
export class BatchedOutput {
  atLineStart = true;
  private waiting = "";
  /** A program may print a character a byte at a time. */
  private readonly decoder = new StringDecoder();

  readonly write = (bytes: string): void => {
    if (bytes === "") return;
    this.waiting += bytes;
    this.atLineStart = bytes.endsWith("\n");
    if (process.stdout.isTTY || this.waiting.length >= BATCH_BYTES) this.flush();
  };

  flush(): void {
    const bytes = Buffer.from(this.waiting, "latin1");
    // A pipe gets the very bytes, and a terminal gets text that cannot steer it.
    if (bytes.length > 0) process.stdout.write(process.stdout.isTTY ? printable(this.decoder.write(bytes)) : bytes);
    this.waiting = "";
    // A program may print for ever, and is of no more use once its reader has gone.
    if (process.stdout.errored) process.exit();
  }
}
