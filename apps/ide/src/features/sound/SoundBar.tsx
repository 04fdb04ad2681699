import { type CartFiles, fileNameFor } from "@amberdeck/emulator/cart";
import { ChevronDown, Play, Plus, Square } from "lucide-react";
import type { ReactNode } from "react";
import { openPlace } from "../../editor/index.ts";
import { cartRootOf } from "../../project/cart-roots.ts";
import { Button, download, Menu, type MenuItem, Tooltip } from "../../widgets/index.ts";
import { commandItem } from "../../workbench/index.ts";
import { openSound } from "./choice.ts";
import { duplicateSound } from "./create.ts";
import { deleteSound } from "./delete.ts";
import { useIsPlaying } from "./playback/playing.ts";
import { scoreOf } from "./playback/scores.ts";
import { keyOf, SOUND_KINDS, type SoundDefinition } from "./source/definitions.ts";

/** How a cart uses a sound of each kind. */
const USES = { effect: "(sfx '", tune: "(music '", instrument: "(instrument " } as const;

export function NewMenu(): ReactNode {
  return (
    <Menu items={["sound.new-effect", "sound.new-tune", "sound.new-instrument", "sound.import"].map(commandItem)}>
      <Button icon={Plus}>New</Button>
    </Menu>
  );
}

export function showSource({ file, form }: SoundDefinition): void {
  openPlace({ file, line: form.source.positionAt(form.start).line });
}

async function exportWav(files: CartFiles, sound: SoundDefinition): Promise<void> {
  const { wavOf } = await import("./playback/wav.ts");
  download(`${fileNameFor(sound.name)}.wav`, await wavOf(await scoreOf(files, sound)), "audio/wav");
}

interface SoundBarProps {
  files: CartFiles;
  sounds: readonly SoundDefinition[];
  sound: SoundDefinition;
  onPlay(): void;
  /** Stands beside Play. */
  children?: ReactNode;
}

function SoundSelect({ files, sounds, sound }: SoundBarProps): ReactNode {
  const labelOf = ({ name, file }: SoundDefinition): string => {
    const cart = cartRootOf(files, file).split("/").at(-1);
    return cart ? `${name} (${cart})` : name;
  };
  const choose = (key: string): void =>
    openSound(sounds.find((each) => keyOf(each) === key) ?? sound, { focus: false });
  return (
    <select
      className="input sound-name"
      aria-label="Sound"
      value={keyOf(sound)}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {SOUND_KINDS.filter((kind) => sounds.some((each) => each.kind === kind)).map((kind) => (
        <optgroup key={kind} label={`${kind[0].toUpperCase()}${kind.slice(1)}s`}>
          {sounds
            .filter((each) => each.kind === kind)
            .map((each) => (
              <option key={keyOf(each)} value={keyOf(each)}>
                {labelOf(each)}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

/** Chooses the sound on show, plays it, and has what can be done with it as a whole. */
export function SoundBar(props: SoundBarProps): ReactNode {
  const { files, sound, onPlay, children } = props;
  const isPlaying = useIsPlaying(sound);
  const isBroken = sound.fault !== undefined;
  const more: MenuItem[] = [
    { label: "Show in the source", run: () => showSource(sound) },
    { label: "Export a WAV", run: () => exportWav(files, sound) },
    { label: "Duplicate…", disabled: isBroken, run: () => duplicateSound(sound) },
    { label: "Delete", disabled: isBroken, run: () => deleteSound(sound) },
  ];
  return (
    <div className="toolbar sound-bar">
      <SoundSelect {...props} />
      <Tooltip text={isPlaying ? "Stop" : "Play"} shortcut="Space">
        <Button className="sound-play" variant="primary" icon={isPlaying ? Square : Play} onClick={onPlay}>
          {isPlaying ? "Stop" : "Play"}
        </Button>
      </Tooltip>
      {children}
      <span className="grow sound-use">
        <code className="dim truncate" title="How the cart uses it">{`${USES[sound.kind]}${sound.name})`}</code>
      </span>
      <NewMenu />
      <Menu items={more} align="end">
        <Button icon={ChevronDown}>More</Button>
      </Menu>
    </div>
  );
}
