import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../../dist/amberdeck.js", import.meta.url));
/** Keeps the secret that the addresses are made from out of the home folder. */
const DATA = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));

export interface DevServer {
  url: string;
  stop(): Promise<void>;
}

/** Starts the built `amberdeck dev`, on a free port unless one is given. */
export async function startDev(cart?: string, port = "0"): Promise<DevServer> {
  const child = spawn(process.execPath, [BIN, "dev", ...(cart ? [cart] : []), "--port", port], {
    env: { ...process.env, XDG_DATA_HOME: DATA },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error("amberdeck dev did not start. Has `npm run build` been run?");
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
