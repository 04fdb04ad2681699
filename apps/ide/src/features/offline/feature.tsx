import type { ReactNode } from "react";
import { create } from "zustand";
import { servedCart } from "../../project/folder-home.ts";
import { afterFirstFrame, type Feature } from "../../workbench/index.ts";

const useCached = create(() => ({ cached: false }));

/** A cart that is served from disk needs its server anyway. A browser may refuse, and the IDE then needs the network. */
async function cacheSite(): Promise<void> {
  if (import.meta.env.DEV || servedCart()) return;
  await afterFirstFrame;
  try {
    await navigator.serviceWorker.register("./service-worker.js");
    await navigator.serviceWorker.ready;
  } catch {
    return;
  }
  useCached.setState({ cached: true });
}

function OfflineStatus(): ReactNode {
  return useCached((state) => state.cached) && <span>Works offline</span>;
}

export const feature: Feature = {
  start: cacheSite,
  status: [{ id: "offline", side: "right", order: 99, Component: OfflineStatus }],
};
