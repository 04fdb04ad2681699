import { expect, test } from "vitest";
import { census, History } from "../snapshot/index.ts";
import { FieldsCopy } from "../snapshot/reflected.ts";
import { Tween, Tweens } from "./tweens.ts";

function moving(from, to, ticks, curve = "linear") {
  const tweens = new Tweens(new History());
  const tween = new Tween(from);
  tweens.easeTo(tween, to, ticks, curve);
  return { tweens, tween, step: () => [tweens.advance(), tween.value, tween.done] };
}

test("a tween moves in each of its ticks, and in no other", () => {
  const { step } = moving(10, 30, 2);
  expect([step(), step(), step()]).toEqual([
    [true, 20, false],
    [true, 30, true],
    [false, 30, true],
  ]);
});

test("a vec eases along its curve", () => {
  expect(moving({ x: 0, y: 8 }, { x: 8, y: 0 }, 2, "in-quad").step()[1]).toEqual({ x: 2, y: 6 });
});

test("a new target is approached from the present value, at one tick a tick", () => {
  const { tweens, tween, step } = moving(0, 100, 4);
  step();
  tweens.easeTo(tween, 45, 2, "linear");
  expect(step()).toEqual([true, 35, false]);
});

test("with no ticks it is there at once", () => {
  expect(moving(0, 5, 0).step()).toEqual([false, 5, true]);
});

test("a tween that is set stops, and is no longer held", () => {
  const { tweens, tween, step } = moving(0, 100, 4);
  tweens.set(tween, 7);
  expect(step()).toEqual([false, 7, true]);
  expect(census(tweens)).toBe(census(new Tweens(new History())));
});

test("a number cannot ease to a vec", () => {
  expect(() => moving(0, { x: 1, y: 1 }, 3)).toThrow("this tween holds a number");
});

test("a snapshot brings back a tween in flight", () => {
  const { tweens, tween, step } = moving(0, 100, 2);
  const copies = [new FieldsCopy(tweens), tween.save()];
  const first = [step(), step()];
  for (const copy of copies) copy.restore();
  expect([step(), step()]).toEqual(first);
});
