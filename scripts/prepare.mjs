// npm runs this before it packs the project, and when it installs it from a git URL: dist/ is not in the repository.
import { execSync } from "node:child_process";

// pnpm runs it after each install of its own, the one below included.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // These say where the outer install goes, and would send the inner one there too.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), CI: "true" };
  // Standard output belongs to npm, which prints the tarball's name on it.
  execSync("npm run setup && npm run build", { env, stdio: ["ignore", 2, 2] });
}
