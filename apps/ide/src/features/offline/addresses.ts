// A browser keeps projects apart for each port, and `amberdeck dev` moves to another port when its usual one is taken.
// Cookies are shared by all ports, so one for each tells the IDE where else this browser has projects.
import { devServer } from "../../project/folder-home.ts";

const COOKIE = "amberdeck-projects-at-";
/** Browsers keep no cookie for longer. */
const KEPT_SECONDS = 400 * 24 * 60 * 60;

export function noteProjectsHere(): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing from browsers that the IDE supports
  if (devServer()) document.cookie = `${COOKIE}${location.port}=1; path=/; max-age=${KEPT_SECONDS}; samesite=strict`;
}

/** The other ports of this computer at which the browser has, or may have, projects. */
export function otherPorts(): string[] {
  const server = devServer();
  if (!server) return [];
  const noted = [...document.cookie.matchAll(new RegExp(`${COOKIE}(\\d+)=`, "g"))].map(([, port]) => port);
  const ports = new Set([...(server.takenPort ? [String(server.takenPort)] : []), ...noted]);
  return [...ports].filter((port) => port !== location.port);
}

/** The IDE as the browser has cached it for that port, which opens whatever is or is not listening there. */
export function cachedAddress(port: string): string {
  return `${location.protocol}//${location.hostname}:${port}/?cached`;
}
