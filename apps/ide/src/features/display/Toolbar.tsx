import { PHOSPHORS, type Phosphor } from "@amberdeck/runtime/display";
import { Bot, ChevronDown, Palette, Pause, Play, User, Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { useSettings } from "../../machine/output.ts";
import { StartMenu } from "../../machine/StartMenu.tsx";
import { startWith } from "../../machine/start-with.ts";
import { useMachine } from "../../machine/store.ts";
import { handTo } from "../../machine/transport.ts";
import { Button, IconButton, Menu, type MenuItem, NumberField, Slider, toastError } from "../../widgets/index.ts";
import { CommandButton } from "../../workbench/index.ts";

const SEED_RANGE = { min: -0x80000000, max: 0x7fffffff };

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

export function Toolbar(): ReactNode {
  const running = useMachine((machine) => machine.running);
  const seed = useMachine((machine) => machine.seed);
  const { phosphor, overlay, muted, volume } = useSettings();
  const phosphors = (Object.keys(PHOSPHORS) as Phosphor[]).map((name) => ({
    label: name[0].toUpperCase() + name.slice(1),
    checked: name === phosphor,
    run: () => useSettings.setState({ phosphor: name }),
  }));
  return (
    <div className="toolbar display-toolbar">
      <CommandButton
        command="deck.run"
        icon={running ? Pause : Play}
        label={running ? "Pause" : "Run"}
        variant={running ? "quiet" : "primary"}
      />
      <CommandButton command="deck.step" />
      <CommandButton command="deck.restart" />
      <CommandButton command="deck.replay" />
      <span className="display-rule" />
      <StartMenu variant="quiet" className="display-choice" />
      <PlayerMenu />
      <span className="display-rule" />
      <span className="legend display-optional">Seed</span>
      <NumberField
        label="Seed"
        className="display-seed"
        value={seed}
        {...SEED_RANGE}
        onCommit={(next) => startWith({ seed: next }).catch(toastError)}
      />
      <CommandButton command="deck.seed" />
      <span className="grow" />
      <CommandButton command="deck.mute" icon={muted ? VolumeX : Volume2} pressed={muted} />
      <Slider
        label="Volume"
        value={muted ? 0 : volume}
        min={0}
        max={1}
        step={0.05}
        onChange={(next) => useSettings.setState({ volume: next, muted: false })}
      />
      <CommandButton command="deck.overlay" pressed={overlay} />
      <Menu items={phosphors} align="end">
        <IconButton icon={Palette} label="Phosphor colour" />
      </Menu>
      <CommandButton command="deck.fullscreen" />
    </div>
  );
}
