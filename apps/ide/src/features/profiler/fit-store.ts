import { create } from "zustand";
import type { FitReading } from "./fit-follower.ts";

/** It has no reading until the run's first tick has been measured. */
export const useFit = create<{ readonly reading?: FitReading }>(() => ({}));
