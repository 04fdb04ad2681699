import type { Activity } from "@amberdeck/runtime";
import type { History } from "@amberdeck/runtime/snapshot";
import { RandomStream } from "../language/index.ts";

/** Arbitrary: they keep the three streams of one seed apart. */
const DRAW_SALT = 0x5d7a3c19;
const BOT_SALT = 0x2b07e64d;

/** A cart's random streams. Drawing and bots have their own, so that neither changes a game. */
export class Dice {
  readonly game = new RandomStream();
  readonly bot = new RandomStream();
  private readonly drawing = new RandomStream();

  constructor(private readonly history: History) {}

  seed(seed: number): void {
    for (const [stream, salt] of [
      [this.game, 0],
      [this.drawing, DRAW_SALT],
      [this.bot, BOT_SALT],
    ] as const) {
      this.history.touch(stream);
      stream.seed(seed ^ salt);
    }
  }

  /** Nothing has drawn on the game's stream, or seeded it, since `seed` was called with this. */
  isJustSeeded(seed: number): boolean {
    return this.game.changesSince(new RandomStream(seed).save()).size === 0;
  }

  streamFor(activity: Activity): RandomStream {
    switch (activity) {
      case "handler":
      case "commit":
        return this.game;
      case "draw":
      case "hud":
      case "label":
        return this.drawing;
      case "bot":
        return this.bot;
    }
  }
}
