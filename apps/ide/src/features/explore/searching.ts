import { MOST_SCOUTS } from "@amberdeck/lab/explore";
import type { Remote } from "comlink";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { upToDate } from "../../machine/loading.ts";
import { currentProject, onProjectChange, wholeProject } from "../../project/index.ts";
import { messageOf } from "../../widgets/index.ts";
import { withWorkers } from "../../workers/pool.ts";
import { type Basis, presentBasis } from "./basis.ts";
import { startScout } from "./scouts.ts";
import type { CartScout } from "./search.worker.ts";

export interface SearchStatus {
  /** The ticks run so far and the budget, while a search is under way. */
  readonly running?: { readonly ticks: number; readonly budget: number };
  /** Why the last one gave no result, or only part of one. */
  readonly failure?: string;
}

/** What one search is given. */
interface Search {
  readonly scouts: readonly Remote<CartScout>[];
  readonly basis: Basis;
  readonly cancelled: Promise<void>;
  /** Notes the ticks run. Gives false if the search has been dropped, and it must then show nothing more. */
  report(ticks: number): boolean;
}

/** A kind of search, of which one runs at a time. */
class Searching {
  readonly useStatus: UseBoundStore<StoreApi<SearchStatus>> = create<SearchStatus>(() => ({}));
  private cancelLatest: (() => void) | undefined;

  /** Runs `work` on all cores and the cart as it stands, in place of any search that is under way. */
  async run(budget: number, work: (search: Search) => Promise<void>): Promise<void> {
    this.drop();
    let cancel: () => void;
    const cancelled = new Promise<void>((resolve) => {
      cancel = resolve;
      this.cancelLatest = resolve;
    });
    const show = (status: SearchStatus): boolean => {
      if (this.cancelLatest === cancel) this.useStatus.setState(status, true);
      return this.cancelLatest === cancel;
    };
    const report = (ticks: number): boolean => show({ running: { ticks, budget } });
    try {
      report(0);
      await wholeProject();
      await upToDate();
      const [basis, cores] = [presentBasis(), Math.min(MOST_SCOUTS, navigator.hardwareConcurrency)];
      const { files } = currentProject();
      await withWorkers(
        cores,
        () => startScout(files),
        (scouts) => work({ scouts, basis, cancelled, report }),
      );
      show({});
    } catch (error) {
      show({ failure: messageOf(error) });
    }
  }

  /** Ends the search with what it has found. */
  cancel(): void {
    this.cancelLatest?.();
  }

  forgetFailure(): void {
    if (this.useStatus.getState().failure) this.useStatus.setState({}, true);
  }

  /** Ends the search, and hears no more of it. */
  drop(): void {
    this.cancel();
    this.cancelLatest = undefined;
    this.useStatus.setState({}, true);
  }
}

export const exploring = new Searching();
export const answering = new Searching();

export function cancelSearches(): void {
  exploring.cancel();
  answering.cancel();
}

onProjectChange((project, before) => {
  for (const searching of [exploring, answering]) {
    if (project.id !== before?.id) searching.drop();
    else if (project.files !== before.files) searching.forgetFailure();
  }
});
