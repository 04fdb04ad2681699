import { PHOSPHORS, type Phosphor } from "@amberdeck/runtime/display";
import { Bot, ChevronDown, Pause, Play, User, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { useSettings } from "../../machine/output.ts";
import { StartMenu } from "../../machine/StartMenu.tsx";
import { startWith } from "../../machine/start-with.ts";
import { SEED_RANGE, useMachine } from "../../machine/store.ts";
import { handTo } from "../../machine/transport.ts";
import { Button, Menu, type MenuItem, NumberField, Slider, toastError } from "../../widgets/index.ts";
import { commandItem, runCommand, WordedCommand } from "../../workbench/index.ts";

function PlayerMenu(): ReactNode {
  const bots = useMachine((machine) => machine.outline.bots);
  const bot = useMachine((machine) => machine.bot);
  const items: MenuItem[] = [
    { label: "You", checked: bot === null, run: () => handTo(null) },
    { heading: "A bot, until you press a key" },
    ...bots.map((name) => ({ label: name, checked: name === bot, run: () => handTo(name) })),
  ];
  return (
    <Menu items={items}>
      <Button
        variant="quiet"
        className="display-choice"
        data-set={!!bot}
        icon={bot ? Bot : User}
        aria-label={`Player: ${bot ?? "You"}`}
      >
        <span className="truncate">{bot ?? "You"}</span>
        <ChevronDown aria-hidden />
      </Button>
    </Menu>
  );
}

function MoreMenu(): ReactNode {
  const { phosphor, overlay } = useSettings();
  const items: MenuItem[] = [
    ...["deck.step", "deck.replay", "deck.seed"].map(commandItem),
    "separator",
    ...["deck.louder", "deck.quieter", "deck.fullscreen"].map(commandItem),
    { label: "Debug overlay", checked: overlay, run: () => runCommand("deck.overlay") },
    { heading: "Phosphor" },
    ...(Object.keys(PHOSPHORS) as Phosphor[]).map((name) => ({
      label: name[0].toUpperCase() + name.slice(1),
      checked: name === phosphor,
      run: () => useSettings.setState({ phosphor: name }),
    })),
  ];
  return (
    <Menu items={items} align="end">
      <Button variant="quiet" className="display-choice" aria-label="More for the display">
        More
        <ChevronDown aria-hidden />
      </Button>
    </Menu>
  );
}

export function Toolbar(): ReactNode {
  const running = useMachine((machine) => machine.running);
  const seed = useMachine((machine) => machine.seed);
  const { muted, volume } = useSettings();
  return (
    <div className="toolbar display-toolbar">
      <WordedCommand
        command="deck.run"
        className="display-run"
        icon={running ? Pause : Play}
        variant={running ? "quiet" : "primary"}
      >
        {running ? "Pause" : "Run"}
      </WordedCommand>
      <WordedCommand command="deck.restart" />
      <span className="display-rule" />
      <StartMenu variant="quiet" className="display-choice" />
      <PlayerMenu />
      <span className="row display-seed">
        <span className="dim">Seed</span>
        <NumberField
          label="Seed"
          value={seed}
          {...SEED_RANGE}
          onCommit={(next) => startWith({ seed: next }).catch(toastError)}
        />
      </span>
      <span className="grow" />
      <WordedCommand command="deck.mute" icon={muted ? VolumeX : Volume2} aria-pressed={muted} />
      <Slider
        label="Volume"
        value={muted ? 0 : volume}
        min={0}
        max={1}
        step={0.05}
        onChange={(next) => useSettings.setState({ volume: next, muted: false })}
      />
      <WordedCommand command="deck.fullscreen" className="display-full" />
      <MoreMenu />
    </div>
  );
}
