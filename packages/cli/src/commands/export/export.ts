import { realpathSync } from "node:fs";
import { type CartFiles, extensionOf, isArchive, isExport, packZip, partsOf } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import { filesForZip, siteZip } from "@amberdeck/exporter";
import { type DiskCart, openCart, withCartErrors } from "../../disk/cart.ts";
import { pageOf } from "../../disk/page.ts";
import { sourceMark } from "../../disk/secret.ts";
import { OutputGuard } from "../../output/guard.ts";
import { askedScenarios } from "../../playing/scenarios.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";
import type { ExportOptions } from "./command.ts";

interface Packed {
  readonly bytes: Uint8Array;
  readonly leftOut: readonly string[];
}

async function packAsZip({ files }: DiskCart): Promise<Packed> {
  const { files: kept, earlierExports } = await filesForZip(files);
  return { bytes: await packZip(kept), leftOut: earlierExports };
}

async function packAsPage({ cart, files, folder }: DiskCart, path: string, options: ExportOptions): Promise<Packed> {
  const scenarios = askedScenarios(cart, options.scenario);
  for (const { name } of scenarios.length > 0 ? scenarios : [{ name: undefined }]) {
    const { error } = new Session(cart, { scenario: name, painting: false }).start();
    if (!error) continue;
    const why = `The ${name ? `scenario ${name}` : "cart"} does not start, so ${options.out} was not written.`;
    throw new Failure(describeAt(error, files, [why]), EXIT.failed);
  }
  const home = realpathSync(folder ?? path);
  const { playtest, bare, itch } = options;
  const page = await pageOf(files, { scenarios, playtest, bare, markSource: async (root) => sourceMark(home, root) });
  return { bytes: itch ? await siteZip(page) : Buffer.from(page), leftOut: [] };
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

function checkOptions(options: ExportOptions): void {
  const { out, itch, playtest, bare } = options;
  if (!isArchive(out)) throw new WrongCall(`cannot tell what to make of ${out}: end it in .html or .zip`);
  const isZip = extensionOf(out) === "zip";
  if (itch && !isZip) throw new WrongCall(`--itch makes a zip, so ${out} must end in .zip`);
  if (playtest && bare) throw new WrongCall("a playtest needs its buttons, so --playtest cannot go with --bare");
  const forPage = (["scenario", "playtest", "bare"] as const).find((name) => options[name] !== undefined);
  if (isZip && !itch && forPage) {
    throw new WrongCall(
      `--${forPage} is for a page, and this zip is the cart's source: write FILE.html, or add --itch`,
    );
  }
}

export async function exportCart(path: string, options: ExportOptions): Promise<void> {
  checkOptions(options);
  const { out } = options;
  const isZip = extensionOf(out) === "zip";
  const opened = await openCart(path);
  const output = await new OutputGuard().readsCart(path, opened).file("-o", out, {
    name: `a ${isZip ? "zip" : "page"} that Amberdeck exported`,
    recognises: (bytes) => isExport(out, bytes),
  });
  const { bytes, leftOut } = await withCartErrors(opened.files, () =>
    isZip && !options.itch ? packAsZip(opened) : packAsPage(opened, path, options),
  );
  output.write(bytes);
  print(`Wrote ${out} (${Math.ceil(bytes.length / 1000)} kB)`);
  for (const line of carried(opened.files)) print(line);
  for (const earlier of leftOut) print(`  leaves out ${earlier}, which is an earlier export`);
}
