import { distance } from "fastest-levenshtein";
import { type ByteString, type PlainText, toText } from "../text/index.ts";

/**
 * A cart asked the deck for something that it cannot do. The cart tier adds the verb's name and the cart's line.
 * The message is text, like that of every error, so a name goes into it through `toText`.
 */
export class DeckFault extends Error {}

const LONGEST_COMPARED = 64;

/** The known name that `name` is most likely a slip for, if any is close. */
export function nearestName(name: PlainText, known: Iterable<PlainText>): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  let nearest: string | undefined;
  let least = Math.max(2, Math.floor(name.length / 3)) + 1;
  for (const candidate of known) {
    if (candidate.length > LONGEST_COMPARED) continue;
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < least && edits < Math.max(name.length, candidate.length)) {
      nearest = candidate;
      least = edits;
    }
  }
  return nearest;
}

/** `; did you mean X?` for the end of a message, or nothing. */
export function didYouMean(name: PlainText, known: Iterable<PlainText>): string {
  const nearest = nearestName(name, known);
  return nearest === undefined ? "" : `; did you mean ${nearest}?`;
}

/** As `didYouMean`, for the machine's own names. It gives text. */
export function didYouMeanName(name: ByteString, known: Iterable<ByteString>): string {
  return didYouMean(toText(name), Array.from(known, toText));
}

/** A count with its noun, for a message: "1 game" or "1,200 games". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
