import { readFileSync, statSync } from "node:fs";
import { causeOf, WrongCall } from "../terminal/failure.ts";

/** Twice a cart's limit, since an archive may be larger than what it holds, by its headers or its encoding. */
const LARGEST_FILE_MB = 64;

/** A file that was named on the command line. */
export function readWhole(path: string): Buffer {
  try {
    if (statSync(path).size > LARGEST_FILE_MB * 1024 * 1024)
      throw new Error(`it is past the limit of ${LARGEST_FILE_MB} MB`);
    return readFileSync(path);
  } catch (error) {
    throw new WrongCall(`cannot read ${path}: ${causeOf(error)}`);
  }
}
