import type { Cart } from "@amberdeck/emulator/cart";
import { searcher } from "@amberdeck/emulator/players";
import { type ReplayLine, ReplayRecorder, writeReplay } from "@amberdeck/emulator/replay";
import { Session, type TickEffects } from "@amberdeck/emulator/session";
import type { Game } from "./game.ts";
import { Heat, type HeatLayer, isOfLayer } from "./heat.ts";
import { Backdrop, heatPng } from "./heat-picture.ts";
import { type Arm, seedOf } from "./plan.ts";
import {
  type PlayedRecording,
  playRecording,
  type Recording,
  type RecordingRules,
  startRecording,
} from "./recordings.ts";
import { Referee } from "./referee.ts";
import { prefixesOf } from "./short-names.ts";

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
    const session = this.sessionFor(arm);
    const heat = new Heat();
    const games = Array.from({ length: count }, (_, i) => {
      const game = first + i;
      const referee = playOut(session, session.startOver(seedOf(arm, game)), arm, ({ visits }) => {
        for (const visit of visits) heat.add(session, visit, game);
      });
      return referee.result(game);
    });
    return { games, heat: heat.layers };
  }

  /** One of an arm's games as the text of a replay, which needs no bot, unless it was the bot that failed. */
  record(arm: Arm, game: number): string {
    const session = this.sessionFor(arm);
    const first = session.startOver(seedOf(arm, game));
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
        ...source.setup,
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
