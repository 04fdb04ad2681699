import { type CartFiles, extensionOf, packZip } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import { openCart } from "../../disk/cart.ts";
import { pageOf } from "../../disk/page.ts";
import { writeWhole } from "../../disk/write.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";

const FORMATS = ["html", "htm", "zip"];

async function pack(files: CartFiles, format: string): Promise<Uint8Array> {
  // Earlier exports often lie in the cart's folder, and would nest ever deeper.
  if (format === "zip") return packZip(new Map([...files].filter(([path]) => !FORMATS.includes(extensionOf(path)))));
  return Buffer.from(await pageOf(files));
}

export async function exportCart(path: string, out: string): Promise<void> {
  const format = extensionOf(out);
  if (!FORMATS.includes(format)) throw new WrongCall(`cannot tell what to make of ${out}: end it in .html or .zip`);
  const { cart, files } = await openCart(path);
  const error = format === "zip" ? null : new Session(cart, { painting: false }).start().error;
  if (error)
    throw new Failure(describeAt(error, files, [`The cart does not start, so ${out} was not written.`]), EXIT.failed);
  const bytes = await pack(files, format);
  writeWhole(out, bytes);
  console.log(`Wrote ${out} (${Math.ceil(bytes.length / 1000)} kB)`);
}
