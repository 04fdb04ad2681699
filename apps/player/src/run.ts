import type { Cart } from "@amberdeck/emulator/cart";
import { ReplayRecorder, writeReplay } from "@amberdeck/emulator/replay";
import { type Action, Session, type TickEffects } from "@amberdeck/emulator/session";
import { DeckKeeper } from "@amberdeck/emulator/shared-deck";
import { type Playing, playReplay } from "@amberdeck/emulator/suite";
import type { SavedDeck } from "./saves/saved-deck.ts";
import type { Start } from "./starts.ts";

/** What the page's clock drives. */
export interface PageRun {
  readonly session: Session;
  /** It takes no more input. */
  readonly isOver?: boolean;
  /** Settles when deck state, as it is now, has been stored. */
  readonly stored?: Promise<void>;
  tick(actions: readonly Action[], samples: Int16Array | undefined): void;
  replay(): string;
}

/** One run of the cart, with its recording. */
export class RecordedRun implements PageRun {
  private readonly recorder: ReplayRecorder;

  /** Without `keeper` nothing is stored. */
  private constructor(
    readonly session: Session,
    private readonly keeper?: DeckKeeper,
  ) {
    this.recorder = new ReplayRecorder(session.setup);
  }

  /** Live play, from the stored deck and back into it. */
  static async live(cart: Cart, start: Start, deck: SavedDeck): Promise<RecordedRun> {
    const session = new Session(cart, { ...start, deck: await deck.load() });
    const keeper = new DeckKeeper(session, (change) => deck.update(change));
    const run = new RecordedRun(session, keeper);
    run.recorder.add(keeper.start());
    return run;
  }

  /** A replay, played to its end. Neither it nor any play after it touches the stored deck. */
  static replayed(cart: Cart, file: string, bytes: Uint8Array): Playing & { readonly run?: RecordedRun } {
    const ticks: Pick<TickEffects, "tick" | "actions">[] = [];
    const playing = playReplay(cart, file, bytes, ({ tick, actions }) => ticks.push({ tick, actions }));
    const run = playing.session && new RecordedRun(playing.session);
    for (const tick of ticks) run?.recorder.add(tick);
    return { ...playing, run };
  }

  get stored(): Promise<void> | undefined {
    return this.keeper?.stored;
  }

  tick(actions: readonly Action[], samples: Int16Array | undefined): void {
    this.recorder.add((this.keeper ?? this.session).tick(actions, samples));
  }

  replay(): string {
    return writeReplay(this.recorder.replay());
  }
}
