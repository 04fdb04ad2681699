// Finds the Chromium that tests and benchmarks drive. Run as a program, it installs one if there is none.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {string | undefined} */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Each test opens a window, and these load pages of the browser's own in each, which costs about a second. */
const COSTLY_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];

/** Chromium heeds only its last `--disable-features`, so ours repeats what Playwright turns off on Linux. */
const OFF_IN_PLAYWRIGHT = `AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning`.split(/\s+/);

/** Keeps a test browser off the network, and quick to open a window. */
export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  `--disable-features=${[...COSTLY_FEATURES, ...OFF_IN_PLAYWRIGHT].join()}`,
];

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) {
  const run = (program, ...words) => execFileSync(program, words, { stdio: "inherit" });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "chromium");
  } else {
    run(process.execPath, fileURLToPath(import.meta.resolve("@playwright/test/cli")), "install", "chromium");
  }
}
