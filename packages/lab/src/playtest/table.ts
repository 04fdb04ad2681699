import { Coverage } from "@amberdeck/cart-lisp/language";
import type { Cart } from "@amberdeck/emulator/cart";
import { framePng } from "@amberdeck/emulator/media";
import { searcher } from "@amberdeck/emulator/players";
import { type Replay, type ReplayLine, ReplayRecorder, replaySteps, writeReplay } from "@amberdeck/emulator/replay";
import { Session, SetupError, type TickEffects } from "@amberdeck/emulator/session";
import type { DeckState } from "@amberdeck/runtime/state";
import type { Game } from "./game.ts";
import { Heat, type HeatLayer } from "./heat.ts";
import { Backdrop, type HeatMap, heatPng } from "./heat-picture.ts";
import { openingFrame } from "./opening.ts";
import { type Arm, roundsOf, seedOf } from "./plan.ts";
import { type PlayedRecording, playRecording } from "./recorded-games.ts";
import { type Recording, type RecordingRules, startRecording } from "./recordings.ts";
import { prefixesOf, shortener } from "./short-names.ts";
import type { GameSource, TickSpan } from "./source.ts";
import { handOver, playOut, Starter } from "./starting.ts";
import { tunablesRead } from "./tunables-read.ts";
import { type TurnList, turnsOf } from "./turns.ts";

export interface Batch {
  readonly games: readonly Game[];
  readonly heat: readonly HeatLayer[];
}

function onDeck(arm: Arm, deck: DeckState | undefined): Arm {
  return { ...arm, setup: { ...arm.setup, deck } };
}

/** Where one cart's games are played: each worker thread or browser worker has one. All that it takes and gives is plain data. */
export class GameTable {
  private readonly starter: Starter;

  constructor(private readonly cart: Cart) {
    this.starter = new Starter(cart);
  }

  /** What stands before the `/` in the names of each used cart's things. */
  prefixes(): readonly string[] {
    return this.cart.uses.size === 0 ? [] : prefixesOf(this.starter.directory.catalogue());
  }

  /** Plays `count` of an arm's games, from game `first`. */
  play(arm: Arm, first: number, count: number): Batch {
    const heat = new Heat();
    const games = Array.from(
      { length: count },
      (_, i) => this.playGame(this.placed(arm, first + i), first + i, heat).game,
    );
    return { games, heat: heat.layers };
  }

  /** Plays `count` whole campaigns of an arm's, from number `first`. It gives a batch for each round. */
  playCampaigns(arm: Arm, first: number, count: number): Batch[] {
    const rounds = roundsOf(arm, arm.round?.count ?? 1).map((each) => ({
      each,
      games: [] as Game[],
      heat: new Heat(),
    }));
    for (let campaign = first; campaign < first + count; campaign++) {
      let { deck } = arm.setup;
      for (const { each, games, heat } of rounds) {
        const played = this.playGame(onDeck(each, deck), campaign, heat);
        games.push(played.game);
        deck = played.deck;
      }
    }
    return rounds.map(({ games, heat }) => ({ games, heat: heat.layers }));
  }

  /** The short names of the tunables that `count` of an arm's games, from game `first`, may read. */
  tunablesRead(arm: Arm, first: number, count: number): string[] {
    const { setup, bot, think } = arm;
    const coverage = new Coverage();
    const session = new Session(this.cart, { ...setup, bot, think, searcher, coverage, painting: false });
    session.start();
    for (let game = first; game < first + count; game++)
      playOut({ session, first: session.startOver(seedOf(arm, game)) }, arm, () => false);
    const catalogue = session.catalogue();
    const names = catalogue.tunables.map(({ name }) => name);
    return tunablesRead(this.cart, catalogue, coverage).map(shortener(names, prefixesOf(catalogue)));
  }

  playRecording(recording: Recording, index: number, rules: RecordingRules): Omit<PlayedRecording, "replay"> {
    const { replay, ...played } = playRecording(this.cart, recording, index, rules);
    return played;
  }

  /** A game as the text of a replay, which needs no bot, unless it was the bot that failed. A recording comes whole. */
  record(source: GameSource): string {
    return writeReplay(this.replayOf(source));
  }

  /** The turns of the game in those ticks of a replay. */
  turns(replay: string, ticks: TickSpan): TurnList {
    return turnsOf(this.cart, replay, ticks);
  }

  /** A PNG of a game before its first move: of the surface that it starts with, or else of the first that is no menu. */
  picture(source: GameSource): Uint8Array<ArrayBuffer> {
    const surface = "arm" in source ? source.arm.setup.surface : source.rules.surface;
    const isPlayfield = ({ top, scenario, options }: Session): boolean =>
      top.kind !== "mode" || Boolean(surface ?? options.surface ?? scenario?.surface);
    const session = this.playUntil(source, isPlayfield) ?? this.playUntil(source, () => true);
    return framePng(openingFrame(session as Session));
  }

  /** The marks of some games together. */
  heatOf(sources: readonly GameSource[]): HeatLayer[] {
    const heat = new Heat();
    for (const [game, source] of sources.entries()) {
      this.playUntil(source, (session, { visits }) => {
        for (const visit of visits) heat.add(session, visit, game);
        return false;
      });
    }
    return heat.layers;
  }

  /** A layer over the map or the picture that these of its games have as they reach its surface, if they share one. */
  heatMap(layer: HeatLayer, sample: readonly GameSource[]): HeatMap {
    const backdrop = new Backdrop(layer);
    for (const source of sample) {
      const session = this.playUntil(source, ({ top }) => top.name === layer.surface);
      if (!session) continue;
      const scene = layer.map === null ? undefined : session.mapNamed(layer.map);
      if (scene) backdrop.addScene(scene);
      else if (layer.map === null) backdrop.addFrame(openingFrame(session));
      if (!backdrop.isShared) break;
    }
    return { png: heatPng(layer, backdrop), isShared: backdrop.isShared };
  }

  private replayOf(source: GameSource): Replay {
    if (!("arm" in source)) {
      const { replay, problem } = playRecording(this.cart, source.recording, 0, source.rules);
      if (!replay) throw new SetupError(`${source.recording.file} cannot be played: ${problem?.problem}`);
      return replay;
    }
    const { arm, game } = source;
    const begun = this.starter.begin(this.placed(arm, game), game);
    const { session, leadUp = [] } = begun;
    const { setup, ticks: start } = session;
    const recorder = new ReplayRecorder(setup);
    let tried = start - 1;
    playOut(begun, arm, (effects) => {
      tried++;
      recorder.add(effects);
    });
    const line = (tick: number, actions: ReplayLine["actions"]): ReplayLine => ({
      when: { kind: "at", tick },
      actions,
      checks: [],
    });
    const lines = tried === session.ticks ? recorder.replay().lines : [line(start + 1, handOver(arm)), line(tried, [])];
    return { setup, lines: [...leadUp, ...lines] };
  }

  /** Plays a game again, and gives its session at the first tick that `isWanted`. Undefined if there is none. */
  private playUntil(
    source: GameSource,
    isWanted: (session: Session, effects: TickEffects) => boolean,
  ): Session | undefined {
    if ("arm" in source) {
      const begun = this.starter.begin(this.placed(source.arm, source.game), source.game);
      let isFound = false;
      playOut(begun, source.arm, (effects) => {
        isFound = isWanted(begun.session, effects);
        return isFound;
      });
      return isFound ? begun.session : undefined;
    }
    const { start, end } = source.ticks;
    const { session, first, replay } = startRecording(this.cart, source.recording, source.rules);
    if (start === 0 && isWanted(session, first)) return session;
    for (const step of replaySteps(session, replay)) {
      if (session.ticks >= end) break;
      const effects = step.kind === "tick" && session.tick(step.actions);
      if (effects && effects.tick >= start && isWanted(session, effects)) return session;
    }
    return undefined;
  }

  /** Plays one game on the deck in the arm's setup, and gives the deck that it leaves. */
  private playGame(arm: Arm, number: number, heat?: Heat): { readonly game: Game; readonly deck: DeckState } {
    const begun = this.starter.begin(arm, number);
    const { session } = begun;
    const startTick = session.ticks;
    const referee = playOut(begun, arm, ({ visits }) => {
      for (const visit of visits) heat?.add(session, visit, number);
    });
    const game = referee.result(number);
    const deck = session.deckState;
    if (arm.boards) return { game: { ...game, board: arm.boards[number], startTick }, deck };
    if (!arm.round) return { game, deck };
    const values = { ...game.values, "deck.credits": deck.credits, "deck.reputation": deck.reputation };
    return { game: { ...game, values }, deck };
  }

  /** The arm with the deck that one of its games starts on. In a campaign, that takes playing the rounds before it. */
  private placed(arm: Arm, game: number): Arm {
    const { round, setup } = arm;
    if (!round) return arm;
    const earlier = roundsOf(arm, round.count).slice(0, round.number - 1);
    return onDeck(
      arm,
      earlier.reduce((deck, each) => this.playGame(onDeck(each, deck), game).deck, setup.deck),
    );
  }
}
