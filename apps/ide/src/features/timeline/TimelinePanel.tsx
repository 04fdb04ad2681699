import "./timeline.css";
import { extensionOf } from "@amberdeck/emulator/cart";
import { ChevronDown, FileClock, GitBranch, History, X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useShallow } from "zustand/shallow";
import { useEarlierRuns } from "../../machine/earlier-runs.ts";
import { useAnswer } from "../../machine/query.ts";
import { openEarlierRun, openReplay } from "../../machine/replays.ts";
import { clock, useMachine } from "../../machine/store.ts";
import { seek } from "../../machine/transport.ts";
import { currentProject, useProject } from "../../project/index.ts";
import { Button, formatTime, Menu, type MenuItem, toast, toastError } from "../../widgets/index.ts";
import { CommandButton, commandItem, runCommand } from "../../workbench/index.ts";
import { PlayerNotes } from "./PlayerNotes.tsx";
import { passToDeck } from "./pass-to-deck.ts";
import { Track } from "./Track.tsx";
import { timeOf } from "./time.ts";

/** Follows the clock without rendering, but for while a tick is being typed into it. */
function Readout(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const time = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const [field, label] = [input.current as HTMLInputElement, time.current as HTMLElement];
    const show = (): void => {
      const { tick } = clock.getState();
      if (document.activeElement !== field) field.value = `${tick}`;
      label.textContent = timeOf(tick, true);
    };
    show();
    field.addEventListener("blur", show);
    return clock.subscribe(show);
  }, []);
  return (
    <>
      <span className="dim timeline-name">Tick</span>
      <input
        ref={input}
        className="input mono timeline-tick"
        aria-label="Tick"
        inputMode="numeric"
        pattern="\s*\d+\s*"
        title="The number of a tick to go to, in digits alone"
        required
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={async ({ key, currentTarget }) => {
          if (key !== "Enter" || !currentTarget.reportValidity()) return;
          const wanted = Number(currentTarget.value);
          await seek(wanted).catch(toastError);
          const { tick } = clock.getState();
          currentTarget.value = `${tick}`;
          if (tick !== wanted) toast(`The timeline has no tick ${wanted}. The nearest is ${tick}.`);
        }}
      />
      <span ref={time} className="mono dim" />
    </>
  );
}

function MarksAtCursor(): ReactNode {
  const marks = useAnswer((host) => host.marksAt(clock.getState().tick));
  return marks?.map(({ kind, text }, i) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: one tick may hold the same mark twice, and these hold no state
    <span key={i} data-kind={kind}>
      {text}{" "}
    </span>
  ));
}

function useReplayItems(): MenuItem[] {
  const isReplay = (path: string): boolean => extensionOf(path) === "replay";
  const paths = useProject(useShallow(({ project }) => [...(project?.files.keys() ?? [])].filter(isReplay).sort()));
  const items = paths.map((path) => ({
    label: path,
    icon: FileClock,
    run: () => openReplay(currentProject().files.get(path) ?? "", { name: path }),
  }));
  return items.length > 0 ? [{ heading: "The cart's replays" }, ...items] : [];
}

function useEarlierRunItems(): MenuItem[] {
  const id = useProject(({ project }) => project?.id);
  const items = useEarlierRuns()
    .runs.filter(({ project }) => project === id)
    .map((run) => ({
      label: `Up to tick ${run.end}`,
      hint: formatTime(run.time),
      icon: History,
      run: () => openEarlierRun(run),
    }));
  return items.length > 0 ? [{ heading: "Earlier runs" }, ...items] : [];
}

export function TimelinePanel(): ReactNode {
  const { running, inPast, replay, selection } = useMachine(
    useShallow(({ running, inPast, replay, selection }) => ({ running, inPast, replay, selection })),
  );
  const items: MenuItem[] = [
    ...["timeline.save", "timeline.png", "timeline.capture"].map(commandItem),
    "separator",
    ...["timeline.from", "timeline.to"].map(commandItem),
    "separator",
    commandItem("timeline.open"),
    ...useEarlierRunItems(),
    ...useReplayItems(),
  ];
  return (
    <section className="timeline" aria-label="Recording" onKeyDown={passToDeck}>
      <PlayerNotes />
      <Track />
      <div className="timeline-controls">
        <Readout />
        {!running &&
          ["timeline.previous", "timeline.back", "deck.step", "timeline.next"].map((id) => (
            <CommandButton key={id} command={id} />
          ))}
        <div className="grow truncate timeline-marks mono">{!running && <MarksAtCursor />}</div>
        {replay && (
          <span
            className="truncate timeline-replay"
            title="A replay plays on a copy of deck state. Restart to leave it."
          >
            {replay}
          </span>
        )}
        {selection && (
          <Button
            aria-label={`Clear the selection, ticks ${selection.from} to ${selection.to}`}
            onClick={() => useMachine.setState({ selection: null })}
          >
            {selection.from}–{selection.to}
            <X aria-hidden />
          </Button>
        )}
        {inPast && (
          <Button icon={GitBranch} onClick={() => runCommand("timeline.take-over")}>
            Play on from here
          </Button>
        )}
        <Menu items={["explore.solve", "explore.loss"].map(commandItem)} align="end">
          <Button variant="quiet">
            Find a win
            <ChevronDown aria-hidden />
          </Button>
        </Menu>
        <Menu items={items} align="end">
          <Button variant="quiet">
            Replays
            <ChevronDown aria-hidden />
          </Button>
        </Menu>
      </div>
    </section>
  );
}
