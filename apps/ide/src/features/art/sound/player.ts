import { textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { fromText } from "@amberdeck/cart-lisp/language";
import { bareCart, type Cart, cartsOf, readCart } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import { SAMPLE_RATE, SAMPLES_PER_TICK, type Score, Sound } from "@amberdeck/runtime/sound";
import { useSettings } from "../../../machine/output.ts";
import { currentProject } from "../../../project/index.ts";
import type { ArtDefinition } from "../source/definitions.ts";

/** A second of sound is made at a time, one second ahead. */
const TICKS_A_PIECE = 20;
const LEAD_SECONDS = 0.03;
const SAMPLE_SCALE = 32768;

/** The cart, of those that the project loads, whose sources hold a file. */
async function cartWith(file: string): Promise<Cart> {
  const main = await readCart(currentProject().files);
  return cartsOf(main).find(({ sources }) => sources.some(({ path }) => path === file)) ?? main;
}

/** Loads the form alone, so that a mistake elsewhere does not stop it; and the whole cart if the form needs that. */
export async function scoreOf({ kind, name, file, form }: ArtDefinition): Promise<Score> {
  const load = (cart: Cart): Score | string => {
    const session = new Session(cart, { painting: false });
    const { error } = session.start();
    const owner =
      session.deck.carts[cartsOf(cart).findIndex(({ sources }) => sources.some(({ path }) => path === file))];
    return (
      owner?.defs[kind === "sfx" ? "sfx" : "music"].find(fromText(name)) ??
      error?.message ??
      `The cart does not load ${file}.`
    );
  };
  const sources = [{ path: file, bytes: new TextEncoder().encode(textOf(form)) }];
  const alone = load(bareCart(name, sources));
  const score = typeof alone === "string" ? load(await cartWith(file)) : alone;
  if (typeof score === "string") throw new Error(score);
  return score;
}

function pieceOf(sound: Sound, ticks: number): AudioBuffer {
  const samples = new Int16Array(ticks * SAMPLES_PER_TICK);
  for (let at = 0; at < samples.length; at += SAMPLES_PER_TICK) sound.tick(samples.subarray(at, at + SAMPLES_PER_TICK));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / SAMPLE_SCALE),
    0,
  );
  return buffer;
}

/** Plays on a chip and an output of its own, so that the game can go on, muted or not. Looping music ends only at `stop`. */
export async function playScore(score: Score, stop: AbortSignal): Promise<void> {
  const sound = new Sound();
  sound.playMusic(() => score);
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  const output = new GainNode(context);
  output.connect(context.destination);
  const stopped = new Promise((resolve) => stop.addEventListener("abort", resolve));
  // One more tick lets the last note die away without a click.
  let left = score.loops ? Number.POSITIVE_INFINITY : score.ticks + 1;
  let at = context.currentTime + LEAD_SECONDS;
  let playing: Promise<unknown> = Promise.resolve();
  while (left > 0 && !stop.aborted) {
    const buffer = pieceOf(sound, Math.min(left, TICKS_A_PIECE));
    const piece = new AudioBufferSourceNode(context, { buffer });
    const ended = new Promise((resolve) => piece.addEventListener("ended", resolve));
    output.gain.value = useSettings.getState().volume ** 2;
    piece.connect(output);
    piece.start(at);
    at += buffer.duration;
    left -= TICKS_A_PIECE;
    await Promise.race([playing, stopped]);
    playing = ended;
  }
  if (!stop.aborted) await Promise.race([playing, stopped]);
  await context.close();
}
