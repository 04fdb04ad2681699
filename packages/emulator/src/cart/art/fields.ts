/** Reads the little-endian fields of an Aseprite file in order. */
export class Fields {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  take(count = this.bytes.length - this.at): Uint8Array {
    if (count < 0 || this.at + count > this.bytes.length) throw new Error("it is cut short");
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  byte(): number {
    return this.take(1)[0];
  }

  word(): number {
    return this.byte() + this.byte() * 0x100;
  }

  short(): number {
    return (this.word() << 16) >> 16;
  }

  dword(): number {
    return this.word() + this.word() * 0x10000;
  }

  long(): number {
    return this.dword() | 0;
  }

  string(): string {
    return new TextDecoder().decode(this.take(this.word()));
  }

  /** A part that starts with its own length. */
  sized(): Fields {
    return new Fields(this.take(this.dword() - 4));
  }
}
