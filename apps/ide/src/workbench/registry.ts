import { toastError } from "../widgets/toast.ts";
import type { Feature, WorkbenchView } from "./feature.ts";

const DEFAULT_ORDER = 50;
const features: Feature[] = [];

type Part = Exclude<keyof Feature, "start">;
type Entry<P extends Part> = NonNullable<Feature[P]>[number];

export function startFeatures(found: readonly Feature[]): void {
  features.push(...found);
  for (const feature of found) Promise.resolve(feature.start?.()).catch(toastError);
}

/** What all the features declare of one kind. */
export function declared<P extends Part>(part: P): Entry<P>[] {
  return features.flatMap((feature): readonly Entry<P>[] => feature[part] ?? []);
}

export function placedIn<P extends "panels" | "toolbar" | "status">(view: WorkbenchView, part: P): Entry<P>[] {
  return declared(part)
    .filter(({ views }) => views?.includes(view) ?? true)
    .sort((a, b) => (a.order ?? DEFAULT_ORDER) - (b.order ?? DEFAULT_ORDER));
}
