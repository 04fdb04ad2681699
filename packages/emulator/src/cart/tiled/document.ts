import * as v from "valibot";
import { CartError, decoding, type FilePlace, placeAt } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import type { ArtBudget } from "../limits.ts";
import { fileText, parseJson } from "../text.ts";

/** For each tag, object or list that a parser is to make. A layer of the largest size, with a tag a cell, just fits. */
const PART_BYTES = 96;
const OPENERS = [..."<{["].map((char) => char.charCodeAt(0));

/** A map or tileset file, in the shape of Tiled's JSON whichever way it was saved. */
export class TiledDocument {
  private constructor(
    readonly path: string,
    private readonly text: string,
    readonly root: unknown,
  ) {}

  static async read({ path, bytes }: CartFile, budget: ArtBudget): Promise<TiledDocument> {
    const parts = bytes.reduce((count, byte) => count + Number(OPENERS.includes(byte)), 0);
    budget.spend(path, bytes.length + parts * PART_BYTES);
    const text = fileText(path, bytes);
    if (!text.trimStart().startsWith("<")) return new TiledDocument(path, text, parseJson(path, text));
    const { xmlAsJson } = await import("./xml.ts");
    const converted = decoding(path, "Tiled's XML", () => xmlAsJson(path, text));
    return new TiledDocument(path, text, converted);
  }

  /** Where `word`, such as a layer's name, first stands in quotes; otherwise the file's start. */
  placeOf(word = ""): FilePlace {
    return placeAt(this.path, this.text, word ? this.text.indexOf(`"${word}"`) : 0);
  }

  fail(message: string, near?: string): never {
    throw new CartError(message, this.placeOf(near));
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
