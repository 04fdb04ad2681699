// Runs bench/*.bench.ts, or those whose names are given. Each is bundled as the product is, and gets its own process.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { build } from "vite";

const SUFFIX = ".bench.ts";
const all = readdirSync("bench")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`No benchmark is called ${unknown}. There are: ${all.join(", ")}`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : all) {
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    ssr: { noExternal: true, external: ["@playwright/test", "fengari", "wasmoon", "vite"] },
    build: {
      ssr: `bench/${name}${SUFFIX}`,
      outDir: `.cache/bench/${name}`,
      target: "node20",
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", `.cache/bench/${name}/${name}.bench.js`], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
