import { type Exploration, ExplorationReport, type Proof } from "@amberdeck/lab/explore";
import { create } from "zustand";
import { openPlace } from "../../editor/index.ts";
import { openReplay, useMachine } from "../../machine/index.ts";
import { currentProject, writeFile } from "../../project/index.ts";
import { toast } from "../../widgets/index.ts";
import { requireFresh } from "./basis.ts";
import { type Explored, restored, useExplore } from "./store.ts";

/** Something that an exploration has a replay of. */
export interface Finding {
  readonly kind: "error" | "found" | "dead end" | "reached";
  readonly title: string;
  /** No two findings of an exploration share it. The timeline shows it. */
  readonly name: string;
  readonly proof: Proof;
  readonly error?: Exploration["errors"][number]["error"];
}

/** The replay of the finding that was opened last, and its name on the timeline. */
const useOpened = create<{ name?: string; replay?: string }>(() => ({}));

export function findingsOf({ errors, found, deadEnds, reached }: Exploration): Finding[] {
  return [
    ...errors.map((proof, i): Finding => {
      const { error } = proof;
      return { kind: "error", title: error.message, name: `Error ${i + 1}`, proof, error };
    }),
    ...found.map((proof): Finding => ({ kind: "found", title: proof.find, name: `Found ${proof.find}`, proof })),
    ...deadEnds.map(
      (proof, i): Finding => ({ kind: "dead end", title: `On ${proof.surface}`, name: `Dead end ${i + 1}`, proof }),
    ),
    ...reached.map((proof): Finding => ({ kind: "reached", title: proof.name, name: proof.name, proof })),
  ];
}

function isOpen(
  { name, proof }: Finding,
  opened = useOpened.getState(),
  replay = useMachine.getState().replay,
): boolean {
  return replay === name && opened.name === name && opened.replay === proof.replay;
}

export function useIsOpen(finding: Finding): boolean {
  return isOpen(
    finding,
    useOpened(),
    useMachine((machine) => machine.replay),
  );
}

function freshExploration(): Explored {
  const { explored } = useExplore.getState();
  if (!explored) throw new Error("There are no findings yet. Explore the cart first.");
  requireFresh(explored.basis);
  return explored;
}

/** Puts a finding on the timeline, at the tick that shows it. */
export async function openFinding({ name, proof: { replay, tick } }: Finding): Promise<void> {
  freshExploration();
  await openReplay(replay, { name, tick });
  useOpened.setState({ name, replay });
}

/** Adds a finding's replay to the cart's tests, under a name that no file has. */
export function saveFinding({ proof, kind }: Finding): void {
  const wanted = new ExplorationReport(freshExploration().exploration).pathOf(proof) ?? "replays/finding.replay";
  const taken = new Set([...currentProject().files.keys()].map((path) => path.toLowerCase()));
  let file = wanted;
  for (let copy = 2; taken.has(file); copy++) file = wanted.replace(/\.replay$/, `-${copy}.replay`);
  writeFile(file, proof.replay);
  const note = kind === "error" ? " It fails until the error is mended." : "";
  toast(`Saved as ${file}.${note}`, { action: { label: "Show", run: () => openPlace({ file }) } });
}

export async function openNextFinding(): Promise<void> {
  await restored();
  const findings = findingsOf(freshExploration().exploration);
  if (findings.length === 0) throw new Error("The exploration has found nothing to open.");
  await openFinding(findings[(findings.findIndex((finding) => isOpen(finding)) + 1) % findings.length]);
}

export function saveOpenFinding(): void {
  const finding = findingsOf(freshExploration().exploration).find((each) => isOpen(each));
  if (!finding) throw new Error("No finding is on the timeline. Open one first.");
  saveFinding(finding);
}
