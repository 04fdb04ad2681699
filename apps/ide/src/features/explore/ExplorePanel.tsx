import "./explore.css";
import type { ReactNode } from "react";
import { Empty } from "../../widgets/index.ts";
import { Results } from "./Results.tsx";
import { Setup, WinningSetup } from "./Setup.tsx";
import { useExplore } from "./store.ts";

export function ExplorePanel(): ReactNode {
  const explored = useExplore((explore) => explore.explored);
  return (
    <>
      <Setup />
      <div className="scroll explore-results">
        {explored ? (
          <Results {...explored} />
        ) : (
          <Empty>
            Explore plays the cart with no bot, and lists the errors, endings and dead ends that it comes to, each with
            a replay.
          </Empty>
        )}
      </div>
      <WinningSetup />
    </>
  );
}
