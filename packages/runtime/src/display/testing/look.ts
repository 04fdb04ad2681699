import type { Framebuffer } from "../framebuffer.ts";

/** Part of the content area as rows of `#` and `.`. */
export function look(frame: Framebuffer, x: number, y: number, w: number, h: number): string[] {
  return Array.from({ length: h }, (_, row) => {
    const start = (y + 8 + row) * 1024 + x;
    return Array.from(frame.pixels.subarray(start, start + w), (pixel) => (pixel ? "#" : ".")).join("");
  });
}

/** How many pixels of the content area are lit. */
export function litCount(frame: Framebuffer): number {
  let count = 0;
  for (let i = 8 * 1024; i < 592 * 1024; i++) if (frame.pixels[i] !== 0) count++;
  return count;
}

export function sameBytes(a: ArrayBufferView, b: ArrayBufferView): boolean {
  return Buffer.from(a.buffer, a.byteOffset, a.byteLength).equals(Buffer.from(b.buffer, b.byteOffset, b.byteLength));
}

/** Text as a cart holds it: UTF-8, a char a byte. */
export function bytesOf(text: string): string {
  return Buffer.from(text).toString("latin1");
}
