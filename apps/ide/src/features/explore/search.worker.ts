import { type Cart, CartError, type CartFiles, placeText, readCart } from "@amberdeck/emulator/cart";
import { readReplay } from "@amberdeck/emulator/replay";
import { SetupError } from "@amberdeck/emulator/session";
import { replayPaths } from "@amberdeck/emulator/suite";
import { type LineSpan, type Played, playedIn, Scout, WIN } from "@amberdeck/lab/explore";
import { Reviewer, unreachedLines } from "@amberdeck/lab/hindsight";
import { proxy } from "comlink";
import { serve } from "../../workers/serve.ts";

const NO_WAY_TO_WIN =
  "This game has no way to win yet. End it with an outcome whose first result is the win, or say what counts as a win at the foot of the Explore tab.";

function explained(error: unknown, what: string): unknown {
  if (!(error instanceof Error)) return error;
  return new Error(`${what} ${error instanceof CartError ? `${placeText(error)}: ` : ""}${error.message}`);
}

/** A scout that also plays the replays which a search starts from or is compared with. */
export class CartScout extends Scout {
  constructor(
    private readonly opened: Cart,
    private readonly files: CartFiles,
  ) {
    super(opened);
  }

  review(replay: string, goal: string): ReturnType<Reviewer["review"]> {
    try {
      return new Reviewer(this.opened).review(replay, goal);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      throw goal === WIN
        ? new Error(NO_WAY_TO_WIN)
        : explained(error, "Say what counts as a win, at the foot of the Explore tab. The search");
    }
  }

  playedInTests(): Played[] {
    return replayPaths(this.files).map((path) => {
      try {
        return playedIn(this.opened, readReplay(path, this.files.get(path) as Uint8Array));
      } catch (error) {
        throw explained(error, `The search cannot start from ${path}.`);
      }
    });
  }

  untestedAmong(lines: readonly LineSpan[]): LineSpan[] {
    return unreachedLines(this.opened, this.files, lines);
  }
}

serve(async (files: CartFiles): Promise<CartScout> => {
  try {
    return proxy(new CartScout(await readCart(files), files));
  } catch (error) {
    throw explained(error, "The cart does not load.");
  }
});
