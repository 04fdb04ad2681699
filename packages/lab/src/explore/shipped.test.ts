import { readdirSync } from "node:fs";
import { readCart, seenFrom } from "@amberdeck/emulator/cart";
import { expect, it } from "vitest";
import { filesIn } from "../../../emulator/src/cart/testing/files.ts";
import { explore, Scout } from "./index.ts";

const CARTS = new URL("../../../../public/carts/", import.meta.url);
const files = filesIn(CARTS);

it.each(readdirSync(CARTS))(
  "a brief exploration of %s finds no error and no dead end",
  async (name) => {
    const cart = await readCart(seenFrom(name, files));
    const { errors, deadEnds, ticks } = await explore([new Scout(cart)], { setup: {}, ticks: 5000 });
    expect([...errors, ...deadEnds].map(({ replay }) => replay)).toEqual([]);
    expect(ticks).toBeGreaterThan(0);
  },
  120_000,
);
