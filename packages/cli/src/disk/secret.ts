import { createHmac, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";

const SECRET_BYTES = 32;

/** Made on first use, and readable by this user alone. Where nothing can be kept, it lasts for one command. */
function readSecret(): Buffer {
  const fresh = randomBytes(SECRET_BYTES);
  try {
    const folder = envPaths("amberdeck", { suffix: "" }).data;
    const file = join(folder, "secret");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) writeFileSync(file, fresh, { flag: "wx", mode: 0o600 });
    const kept = readFileSync(file);
    return kept.length === SECRET_BYTES ? kept : fresh;
  } catch {
    return fresh;
  }
}

let secret: Buffer | undefined;

/** A token that is the same each time for one user, purpose and subject, and that no one else can work out. */
function tokenFor(purpose: string, subject: string): string {
  secret ??= readSecret();
  return createHmac("sha256", secret).update(`${purpose} ${subject}`).digest("hex").slice(0, 32);
}

/** What opens the served cart that has this id. */
export function devToken(id: string): string {
  return tokenFor("dev", id);
}

/** What an exported page knows a cart by. `root` is the cart's path from `home`, which must be free of links. */
export function sourceMark(home: string, root: string): string {
  return tokenFor("export", resolve(home, root));
}
