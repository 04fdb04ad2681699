// npm runs this before it packs the project, and when it installs it from a git URL: dist/ is not in the repository.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { env } = process;

function build() {
  // These say where the outer install goes, and would send the inner one there too.
  const inherited = Object.entries(env).filter(([name]) => !/^npm_config_(global|prefix|location)$/i.test(name));
  // Standard output belongs to npm, which prints the tarball's name on it.
  execSync("npm run setup && npm run build", {
    env: { ...Object.fromEntries(inherited), CI: "true" },
    stdio: ["ignore", 2, 2],
  });
}

/**
 * With `--global`, npm puts a link to its temporary clone where the package should go, unpacks through that link, and
 * then deletes the clone (npm/cli#6984). An empty folder in the link's place receives the package instead.
 */
function unlinkClone() {
  const home = join(
    env.npm_config_global_prefix ?? "",
    process.platform === "win32" ? "" : "lib",
    "node_modules/amberdeck",
  );
  if (!existsSync(home) || !lstatSync(home).isSymbolicLink() || realpathSync(home) !== realpathSync(".")) return;
  unlinkSync(home);
  mkdirSync(home);
}

// In its clone of a git URL, npm runs this twice: once as it installs there, and again just before it packs.
if (basename(process.cwd()).startsWith("git-clone") && existsSync("dist/amberdeck.js")) unlinkClone();
// pnpm runs it after each install of its own, the one in `build` included.
else if (!env.npm_config_user_agent?.startsWith("pnpm")) build();
