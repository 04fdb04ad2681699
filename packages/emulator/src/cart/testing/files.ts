import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { CartError } from "../cart.ts";

export function filesOf(files) {
  const encode = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);
  return new Map(Object.entries(files).map(([path, content]) => [path, encode(content)]));
}

export function filesIn(url) {
  const folder = fileURLToPath(url);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return new Map(paths.map((path) => [path.replaceAll(sep, "/"), new Uint8Array(readFileSync(join(folder, path)))]));
}

/** A picture in `defsprite`'s letters. */
export function rowsOf({ width, height, pixels }) {
  const letters = Array.from(pixels, (pixel) => ".o#"[pixel]).join("");
  return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width));
}

/** `FILE:LINE:COLUMN: message` of the CartError that `work` rejects with; "accepted" if it does not. */
export function refusal(work) {
  return work.then(
    () => "accepted",
    (error) => {
      if (!(error instanceof CartError)) throw error;
      return `${error.file}:${error.line}:${error.column}: ${error.message}`;
    },
  );
}

/** Copies of `bytes` with a few bytes changed, and sometimes the end cut off. */
export function damaged(bytes) {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 255, ...new TextEncoder().encode('0159-"<>[]{},e')));
  const edits = fc.array(fc.tuple(fc.nat(bytes.length - 1), byte), { minLength: 1, maxLength: 3 });
  return fc.tuple(edits, fc.option(fc.nat(bytes.length), { freq: 2, nil: undefined })).map(([changes, end]) => {
    const copy = bytes.slice();
    for (const [at, value] of changes) copy[at] = value;
    return end % 3 === 0 ? copy.subarray(0, end) : copy;
  });
}

/** Quick and repeatable by default. FUZZ_RUNS and FUZZ_SEED make it a real hunt. */
export const FUZZ = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
