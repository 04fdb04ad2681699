import type { AnimationSource } from "@amberdeck/runtime/display";
import type { Tag } from "./image.ts";

/**
 * A tag's animation, over the images of a file. A ping-pong goes to its far end and back, and shows each end once. As in
 * Aseprite, each way that it goes counts as one of its repeats.
 */
export function animationOfTag(tag: Tag, durations: readonly number[]): AnimationSource {
  const [from, to] = [tag.from, Math.max(tag.from, tag.to)].map((frame) => Math.min(frame, durations.length - 1));
  const out = Array.from({ length: to - from + 1 }, (_, i) => (tag.isReversed ? to - i : from + i));
  const frames = tag.isPingPong ? [...out, ...out.slice(1, -1).reverse()] : out;
  const eachLater = tag.isPingPong && out.length > 1 ? out.length - 1 : out.length;
  const shows = tag.repeats === 0 ? 0 : out.length + (tag.repeats - 1) * eachLater;
  return { frames, durations: frames.map((frame) => durations[frame]), shows };
}
