import { realpathSync } from "node:fs";
import { type CartFiles, extensionOf, isArchive, isExport, packZip, partsOf } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import { filesForZip } from "@amberdeck/exporter";
import { type DiskCart, openCart, withCartErrors } from "../../disk/cart.ts";
import { pageOf } from "../../disk/page.ts";
import { sourceMark } from "../../disk/secret.ts";
import { OutputGuard } from "../../output/guard.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";

interface Packed {
  readonly bytes: Uint8Array;
  readonly leftOut: readonly string[];
}

async function packAsZip({ files }: DiskCart): Promise<Packed> {
  const { files: kept, earlierExports } = await filesForZip(files);
  return { bytes: await packZip(kept), leftOut: earlierExports };
}

async function packAsPage({ cart, files, folder }: DiskCart, path: string, out: string): Promise<Packed> {
  const { error } = new Session(cart, { painting: false }).start();
  if (error) {
    throw new Failure(describeAt(error, files, [`The cart does not start, so ${out} was not written.`]), EXIT.failed);
  }
  const home = realpathSync(folder ?? path);
  const page = await pageOf(files, async (root) => sourceMark(home, root));
  return { bytes: Buffer.from(page), leftOut: [] };
}

/** A line for each cart that the main one uses or includes, itself or through another. */
function carried(files: CartFiles): string[] {
  const parts = partsOf(files);
  const used = new Set(parts.flatMap(({ uses }) => [...uses.values()]));
  const included = new Set(parts.flatMap(({ includes }) => includes));
  return parts.flatMap((part) => {
    const roles = [used.has(part) && "uses", included.has(part) && "includes"].filter(Boolean);
    return roles.length > 0 ? `  ${roles.join(" and ")} ${part.manifest.name}, from ${part.root}` : [];
  });
}

export async function exportCart(path: string, out: string): Promise<void> {
  if (!isArchive(out)) throw new WrongCall(`cannot tell what to make of ${out}: end it in .html or .zip`);
  const isZip = extensionOf(out) === "zip";
  const opened = await openCart(path);
  const output = await new OutputGuard().readsCart(path, opened).file("-o", out, {
    name: `a ${isZip ? "zip" : "page"} that Amberdeck exported`,
    recognises: (bytes) => isExport(out, bytes),
  });
  const { bytes, leftOut } = await withCartErrors(opened.files, () =>
    isZip ? packAsZip(opened) : packAsPage(opened, path, out),
  );
  output.write(bytes);
  print(`Wrote ${out} (${Math.ceil(bytes.length / 1000)} kB)`);
  for (const line of carried(opened.files)) print(line);
  for (const earlier of leftOut) print(`  leaves out ${earlier}, which is an earlier export`);
}
