import type { Session } from "../session/index.ts";
import type { Sighting } from "./foothold.ts";
import { hashOfLine, heldKeys, inputsIn, type Move } from "./moves.ts";
import { changesBetween } from "./reading.ts";
import type { StateReader } from "./state-reader.ts";
import { Trends } from "./trends.ts";

/** Turns the states that a session comes to into sightings, and learns from the moves between them. */
export class Onlooker {
  readonly trends: Trends;
  /** Where the session stood when this was made. */
  readonly start: Sighting;
  private readonly firstTick: number;

  constructor(
    private readonly session: Session,
    private readonly reader: StateReader,
    private readonly score: () => number | undefined,
  ) {
    const reading = reader.read(score(), true);
    this.trends = new Trends(reader.variables);
    this.start = { reading, changed: [], surfaces: 0, ticks: 0, moves: 0, inputs: 0, lineHash: 0, habit: undefined };
    this.firstTick = session.ticks;
  }

  /** The session has made a move from `before`. With `thoroughly`, it also looks into data that has so far been constant. */
  seeMove(before: Sighting, move: Move, thoroughly: boolean): Sighting {
    const { session, reader, trends } = this;
    const reading = reader.read(this.score(), thoroughly);
    const changed = changesBetween(before.reading, reading, reader.variables);
    const surfaces = trends.surfacesOf(session);
    const after = {
      reading,
      changed,
      surfaces: surfaces.reduce((bits, { bit }) => bits | bit, 0),
      ticks: session.ticks - this.firstTick,
      moves: before.moves + 1,
      inputs: before.inputs + inputsIn(move),
      lineHash: hashOfLine(before.lineHash, before.ticks, move),
      habit: changed.length > 0 ? { before: before.habit, move, held: heldKeys(session) } : before.habit,
    };
    trends.seeMove(before, after, surfaces);
    return after;
  }

  /** The session's last move, from `before`, has lost the game. */
  seeLoss({ reading: before }: Sighting): void {
    const { reader } = this;
    const after = reader.read(undefined, false);
    this.trends.seeLoss(before, after, changesBetween(before, after, reader.variables));
  }
}
