import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../../../../dist/amberdeck.js", import.meta.url));

/** Windows lets only some accounts link a file. Any account can link a folder, which `linkFolder` does. */
export const canLinkFiles = process.platform !== "win32";

/** A folder that lasts for one test, in which to run the built command. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "amberdeck-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const here = {
    path: (path) => join(folder, path),
    has: (path) => existsSync(here.path(path)),
    bytes: (path) => readFileSync(here.path(path)),
    text: (path) => readFileSync(here.path(path), "utf8"),
    write(path, content) {
      mkdirSync(dirname(here.path(path)), { recursive: true });
      writeFileSync(here.path(path), content);
    },
    linkFolder: (path, target) => symlinkSync(here.path(target), here.path(path), "junction"),

    /** Starts `amberdeck`. `output` grows as it prints, and `ended` gives it with the exit status. */
    start(...words) {
      const child = spawn(process.execPath, [BIN, ...words], { cwd: folder });
      onTestFinished(() => void child.kill("SIGKILL"));
      const output = { stdout: "", stderr: "" };
      for (const stream of ["stdout", "stderr"]) {
        child[stream].setEncoding("utf8").on("data", (text) => {
          output[stream] += text;
        });
      }
      return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
    },

    /** Runs `amberdeck` to its end. */
    run: (...words) => here.start(...words).ended,
  };
  for (const [path, content] of Object.entries(files)) here.write(path, content);
  return here;
}
