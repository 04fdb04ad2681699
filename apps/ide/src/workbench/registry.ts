import { toastError } from "../widgets/toast.ts";
import type { BarItem, Dock, Feature, PanelSpec, WorkbenchView } from "./feature.ts";

const DEFAULT_ORDER = 50;
const features: Feature[] = [];

const EVERY_VIEW: readonly WorkbenchView[] = ["play", "make", "balance"];
const VIEWS_WITH: Readonly<Record<Dock, readonly WorkbenchView[]>> = {
  work: ["make", "balance"],
  tools: ["make"],
  stage: EVERY_VIEW,
  deck: EVERY_VIEW,
};

type Part = Exclude<keyof Feature, "start">;
type Entry<P extends Part> = NonNullable<Feature[P]>[number];

export function startFeatures(found: readonly Feature[]): void {
  features.push(...found);
  for (const feature of found) (async () => feature.start?.())().catch(toastError);
}

/** What all the features declare of one kind. */
export function declared<P extends Part>(part: P): Entry<P>[] {
  return features.flatMap((feature): readonly Entry<P>[] => feature[part] ?? []);
}

export function viewsOf(placed: PanelSpec | BarItem): readonly WorkbenchView[] {
  return placed.views ?? ("dock" in placed ? VIEWS_WITH[placed.dock] : EVERY_VIEW);
}

export function placedIn<P extends "panels" | "toolbar" | "status">(view: WorkbenchView, part: P): Entry<P>[] {
  return declared(part)
    .filter((placed) => viewsOf(placed).includes(view))
    .sort((a, b) => (a.order ?? DEFAULT_ORDER) - (b.order ?? DEFAULT_ORDER));
}
