import * as v from "valibot";
import { CartError, decoding, type FilePlace, placeAt } from "../cart.ts";
import type { CartFile, CartFolder } from "../folder.ts";
import type { ArtBudget } from "../limits.ts";
import { fileText, parseJson } from "../text.ts";

/** The memory charged for each XML tag. The largest layer, written with one tag for each cell, just fits the budget. */
const TAG_BYTES = 96;
/** The memory charged for each layer, tile, object or other record, which covers parsing and checking it. */
const PART_BYTES = 512;
/** Finding a fault takes time, so a map that has this many in what is hidden or unused has no more of that read. */
const MOST_FORGIVEN = 100;

function countOf(char: string, bytes: Uint8Array): number {
  const code = char.charCodeAt(0);
  return bytes.reduce((count, byte) => count + Number(byte === code), 0);
}

/** A map, tileset or template file, in the shape of Tiled's JSON whichever way it was saved. */
export class TiledDocument {
  private forgiven = 0;

  private constructor(
    readonly path: string,
    private readonly text: string,
    readonly root: unknown,
  ) {}

  static async read({ path, bytes }: CartFile, budget: ArtBudget): Promise<TiledDocument> {
    const payFor = (parts: number): void => budget.spend(path, parts * PART_BYTES);
    budget.spend(path, bytes.length + countOf("<", bytes) * TAG_BYTES);
    payFor(countOf("{", bytes) + countOf("[", bytes));
    const text = fileText(path, bytes);
    if (!text.trimStart().startsWith("<")) return new TiledDocument(path, text, parseJson(path, text));
    const { xmlAsJson } = await import("./xml.ts");
    const converted = decoding(path, "Tiled's XML", () => xmlAsJson(path, text, payFor));
    return new TiledDocument(path, text, converted);
  }

  /** The tileset or template that this file names by a path. */
  async follow(link: string, folder: CartFolder): Promise<TiledDocument> {
    return TiledDocument.read(
      folder.open(link, this.path, () => this.placeOf(link)),
      folder.budget,
    );
  }

  /** Where `word`, such as a layer's name, first stands in quotes; otherwise the file's start. */
  placeOf(word = ""): FilePlace {
    return placeAt(this.path, this.text, word ? this.text.indexOf(`"${word}"`) : 0);
  }

  fail(message: string, near?: string): never {
    throw new CartError(message, this.placeOf(near));
  }

  /** Runs `work`, and reports a plain `Error` from it as a fault of `what`, placed at the word `near`. */
  blame<T>(what: string, near: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof CartError) throw error;
      return this.fail(`${what}: ${(error as Error).message}`, near);
    }
  }

  /** What `read` gives, or undefined if it finds fault with a file: for what is hidden or unused. */
  async ifSound<T>(read: () => Promise<T>): Promise<T | undefined> {
    if (this.forgiven >= MOST_FORGIVEN) return undefined;
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof CartError)) throw error;
      this.forgiven++;
      return undefined;
    }
  }

  /** `value` as `schema` describes it. `what` names it in an error. */
  check<T extends v.GenericSchema>(schema: T, value: unknown, what: string): v.InferOutput<T> {
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    const [issue] = result.issues;
    const field = v.getDotPath(issue);
    if (field === null) return this.fail(`this is not a Tiled ${what}`);
    const fault = issue.input === undefined ? "is missing" : `cannot be ${issue.received.slice(0, 40)}`;
    return this.fail(`in a Tiled ${what}, ${field} ${fault}`);
  }
}
