import type { ReactNode } from "react";
import { create } from "zustand";
import { devServer, servedCart, siteAddress } from "../../project/folder-home.ts";
import { useSaving } from "../../project/open-project.ts";
import { hasLink } from "../../project/opening.ts";
import { Button, toast } from "../../widgets/index.ts";
import { afterFirstFrame, type Feature } from "../../workbench/index.ts";
import { cachedAddress, noteProjectsHere, otherPorts } from "./addresses.ts";

const useCached = create(() => ({ cached: false }));

/** A browser may refuse, and the IDE then needs the network. A cart that is served from disk needs its server anyway. */
async function cacheSite(): Promise<void> {
  if (import.meta.env.DEV) return;
  await afterFirstFrame;
  try {
    const registration = await navigator.serviceWorker.register(`${siteAddress()}service-worker.js`);
    // `ready` would never come for a page that was loaded without its last slash, which is outside the worker's scope.
    const update = (): void => useCached.setState({ cached: registration.active !== null && !servedCart() });
    (registration.installing ?? registration.waiting)?.addEventListener("statechange", update);
    update();
  } catch {
    // The status bar then says nothing of working offline.
  }
}

function start(): Promise<void> {
  if (devServer()?.withheld && !hasLink()) {
    const cause = "amberdeck dev is serving a cart from disk, but only at the whole address that it printed.";
    toast(`${cause} This page has just the projects that are kept in this browser.`, { kind: "warning" });
  }
  const stop = useSaving.subscribe((saving) => {
    if (Object.keys(saving).every((id) => id.startsWith("folder:"))) return;
    noteProjectsHere();
    stop();
  });
  return cacheSite();
}

function OfflineStatus(): ReactNode {
  return useCached((state) => state.cached) && <span>Works offline</span>;
}

function OtherPorts(): ReactNode {
  return otherPorts().map((port) => (
    <Button
      key={port}
      variant="quiet"
      title="The browser keeps projects apart for each port. This opens those of the other port in a new tab."
      onClick={() => window.open(cachedAddress(port), "_blank", "noopener")}
    >
      Projects at port {port}
    </Button>
  ));
}

export const feature: Feature = {
  start,
  status: [
    { id: "other-ports", side: "right", order: 98, Component: OtherPorts },
    { id: "offline", side: "right", order: 99, Component: OfflineStatus },
  ],
};
