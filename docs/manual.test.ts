import { describe, expect, it } from "vitest";
import { readReplay, replaySteps } from "../packages/emulator/src/replay/index.ts";
import { play, run } from "../packages/emulator/src/session/testing/play.ts";
import { readDeck } from "../packages/runtime/src/state/index.ts";
import { blocks } from "./blocks.ts";
import { TUTORIAL_CART, TUTORIAL_STAGES } from "./tutorial-cart.ts";

describe("the tutorial", () => {
  it("runs after each step", () => {
    expect(TUTORIAL_STAGES.map((source) => run(play(source), 5).error)).toEqual([null, null, null, null]);
  });

  it("passes its own replay", () => {
    const session = play(TUTORIAL_CART);
    const replay = readReplay("dock.replay", new TextEncoder().encode(blocks("tutorial.md", "replay")[0]));
    for (const step of replaySteps(session, replay)) {
      expect(step).toMatchObject({ kind: "tick" });
      if (step.kind === "tick") session.tick(step.actions);
    }
    expect(session.deckState.credits).toBe(100);
  });

  it("has a bot that wins", () => {
    expect(run(play(TUTORIAL_CART, { bot: "steady" }), 40).report().outcomes[0].value.result).toBe("docked");
  });
});

it("the deck file in the manual opens", () => {
  expect(readDeck(blocks("deck-state.md", "json")[0]).state.credits).toBe(500);
});
