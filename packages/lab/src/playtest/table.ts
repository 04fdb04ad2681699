import { Coverage } from "@amberdeck/cart-lisp/language";
import type { Cart } from "@amberdeck/emulator/cart";
import { searcher } from "@amberdeck/emulator/players";
import { type ReplayLine, ReplayRecorder, writeReplay } from "@amberdeck/emulator/replay";
import { Session, type TickEffects } from "@amberdeck/emulator/session";
import type { DeckState } from "@amberdeck/runtime/state";
import type { Game } from "./game.ts";
import { Heat, type HeatLayer, isOfLayer } from "./heat.ts";
import { Backdrop, heatPng } from "./heat-picture.ts";
import { type Arm, roundsOf, seedOf } from "./plan.ts";
import {
  type PlayedRecording,
  playRecording,
  type Recording,
  type RecordingRules,
  startRecording,
} from "./recordings.ts";
import { Referee } from "./referee.ts";
import { prefixesOf, shortener } from "./short-names.ts";
import { tunablesRead } from "./tunables-read.ts";

export interface Batch {
  readonly games: readonly Game[];
  readonly heat: readonly HeatLayer[];
}

/** Plays a started game to its end or its last tick. `watch` sees every tick, and may stop it by giving true. */
function playOut(session: Session, first: TickEffects, arm: Arm, watch: (effects: TickEffects) => unknown): Referee {
  const referee = new Referee(session, arm.setup.surface?.name);
  for (let effects = first; ; effects = session.tick()) {
    referee.see(effects);
    if (watch(effects) === true || referee.ending !== null || session.ticks >= arm.maxTicks) return referee;
  }
}

function onDeck(arm: Arm, deck: DeckState | undefined): Arm {
  return { ...arm, setup: { ...arm.setup, deck } };
}

/** Keeps the last whole frame of a layer's surface before its first visit, or else the first one from then on. */
class FrameFinder {
  frame: Uint8Array | undefined;
  private visited = false;

  constructor(private readonly layer: HeatLayer) {}

  see(session: Session, { visits }: TickEffects): boolean {
    const { top } = session;
    const isShown = top.name === this.layer.surface && (top.isReady || session.ticks === 0);
    this.visited ||= visits.some((visit) => isOfLayer(this.layer, visit));
    if (isShown && !session.error && !(this.visited && this.frame)) this.frame = session.display.frame.packed();
    return this.visited && this.frame !== undefined;
  }
}

/** Where one cart's games are played: each worker thread or browser worker has one. All that it takes and gives is plain data. */
export class GameTable {
  private current: { readonly key: string; readonly session: Session } | undefined;

  constructor(private readonly cart: Cart) {}

  /** What stands before the `/` in the names of each used cart's things. */
  prefixes(): readonly string[] {
    if (this.cart.uses.size === 0) return [];
    const session = new Session(this.cart, { painting: false });
    session.start();
    return prefixesOf(session.catalogue());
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
      playOut(session, session.startOver(seedOf(arm, game)), arm, () => false);
    const catalogue = session.catalogue();
    const names = catalogue.tunables.map(({ name }) => name);
    return tunablesRead(this.cart, catalogue, coverage).map(shortener(names, prefixesOf(catalogue)));
  }

  /** One of an arm's games as the text of a replay, which needs no bot, unless it was the bot that failed. */
  record(arm: Arm, game: number): string {
    const { session, first } = this.begin(this.placed(arm, game), game);
    const recorder = new ReplayRecorder(session.setup);
    let ticks = -1;
    playOut(session, first, arm, (effects) => {
      ticks++;
      recorder.add(effects);
    });
    if (ticks === session.ticks) return writeReplay(recorder.replay());
    const line = (tick: number, actions: ReplayLine["actions"]): ReplayLine => ({
      when: { kind: "at", tick },
      actions,
      checks: [],
    });
    return writeReplay({
      setup: session.setup,
      lines: [line(1, [{ kind: "bot", name: arm.bot, think: arm.think }]), line(ticks, [])],
    });
  }

  playRecording(recording: Recording, game: number, rules: RecordingRules): PlayedRecording & Pick<Batch, "heat"> {
    const heat = new Heat();
    const played = playRecording(this.cart, recording, game, rules, (session, { visits }) => {
      for (const visit of visits) heat.add(session, visit, game);
    });
    return { ...played, heat: heat.layers };
  }

  /** A recording as the rules have it played, as the text of a replay. */
  rewrite(recording: Recording, rules: RecordingRules): string {
    return writeReplay(startRecording(this.cart, recording, rules).replay);
  }

  /** A PNG of a layer over its map, or over a frame of the first game that has it: an arm's, or that recording. */
  heatMap(
    layer: HeatLayer,
    source: Arm | { readonly recording: Recording; readonly rules: RecordingRules },
  ): Uint8Array<ArrayBuffer> {
    const backdrop = new Backdrop(layer);
    const finder = new FrameFinder(layer);
    let played: Session | undefined;
    const watch = (session: Session, effects: TickEffects): boolean => {
      played = session;
      return finder.see(session, effects);
    };
    if ("recording" in source) {
      playRecording(this.cart, source.recording, layer.firstGame, { ...source.rules, painting: true }, watch);
    } else {
      const session = new Session(this.cart, {
        ...this.placed(source, layer.firstGame).setup,
        seed: seedOf(source, layer.firstGame),
        bot: source.bot,
        think: source.think,
        searcher,
      });
      playOut(session, session.start(), source, (effects) => watch(session, effects));
    }
    const scene = layer.map === null ? undefined : played?.mapNamed(layer.map);
    if (scene) backdrop.addScene(scene);
    else if (finder.frame) backdrop.addFrame(finder.frame);
    return heatPng(layer, backdrop);
  }

  /** Plays one game on the deck in the arm's setup, and gives the deck that it leaves. */
  private playGame(arm: Arm, number: number, heat?: Heat): { readonly game: Game; readonly deck: DeckState } {
    const { session, first } = this.begin(arm, number);
    const referee = playOut(session, first, arm, ({ visits }) => {
      for (const visit of visits) heat?.add(session, visit, number);
    });
    const game = referee.result(number);
    const deck = session.deckState;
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

  /** Runs a game's tick 0. An arm's games share one load of the cart, unless each has a deck of its own. */
  private begin(arm: Arm, game: number): { readonly session: Session; readonly first: TickEffects } {
    const { bot, think, setup, round } = arm;
    const seed = seedOf(arm, game);
    if (round && round.number > 1) {
      const session = new Session(this.cart, { ...setup, seed, bot, think, searcher, painting: false });
      return { session, first: session.start() };
    }
    const session = this.sessionFor(arm);
    return { session, first: session.startOver(seed) };
  }

  private sessionFor({ bot, think, setup }: Arm): Session {
    const key = JSON.stringify([bot, think, { ...setup, seed: 0 }]);
    if (this.current?.key !== key) {
      const session = new Session(this.cart, { ...setup, bot, think, searcher, painting: false });
      session.start();
      this.current = { key, session };
    }
    return this.current.session;
  }
}
