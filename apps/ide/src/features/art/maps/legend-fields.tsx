import { MAX_PICTURE_SIDE, MAX_SCALE } from "@amberdeck/runtime/display";
import { ONE_WAY, OPEN, SOLID } from "@amberdeck/runtime/maps";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { askText, Button, Menu, type MenuItem } from "../../../widgets/index.ts";
import type { Sprites } from "../catalog.ts";
import { openArt } from "../choice.ts";
import { askArtName, nameProblem, writeArt } from "../create.ts";
import { editArt } from "../edit-art.ts";
import { Check, NumberOption, Setting, TextField } from "../fields.tsx";
import type { ArtDefinition, Constants } from "../source/definitions.ts";
import { wordsOf } from "../source/forms.ts";
import {
  addEntry,
  type Legend,
  type LegendClause,
  NO_LEGEND,
  type OwnedClause,
  setWall,
  spareCharacter,
  tagsOf,
  wallOf,
} from "../source/legend.ts";
import { setOption } from "../source/options.ts";
import { LARGEST_SPRITE } from "../source/sprite-source.ts";

const LONGEST_FRAME = 10_000;

interface SizeSettingsProps {
  owner: ArtDefinition;
  legend: Legend;
  constants: Constants;
}

export function SizeSettings({ owner, legend: { base = NO_LEGEND }, constants }: SizeSettingsProps): ReactNode {
  const common = { of: { owner, clause: owner.form }, constants, min: 1 };
  return (
    <>
      <Setting title="Tile size">
        <NumberOption
          {...common}
          name="tile-size"
          labels={["Tile width", "Tile height"]}
          usual={[base.tileWidth, base.tileHeight]}
          max={MAX_PICTURE_SIDE}
        />
      </Setting>
      <Setting title="Scale">
        <NumberOption {...common} name="scale" labels={["Scale"]} usual={[base.scale]} max={MAX_SCALE} />
      </Setting>
    </>
  );
}

/** The `animate` option of a tile or a picture, for the sprite `name`. */
export function AnimateSetting({
  of,
  name,
  constants,
}: {
  of: OwnedClause;
  name: string;
  constants: Constants;
}): ReactNode {
  return (
    <Setting title="Ticks a frame">
      <NumberOption
        {...{ of, constants }}
        name="animate"
        labels={[`Ticks a frame of ${name}`]}
        usual={[0]}
        min={0}
        max={LONGEST_FRAME}
      />
    </Setting>
  );
}

/** What a tile does: its wall, its tags and, if its sprite has several frames, their pace. */
export function TileSettings({
  entry,
  constants,
  sprites,
}: {
  entry: LegendClause;
  constants: Constants;
  sprites: Sprites;
}): ReactNode {
  const { name, clause, owner } = entry;
  const walls = [
    [SOLID, "solid", "Solid"],
    [ONE_WAY, "one-way", "One-way"],
  ] as const;
  return (
    <>
      {walls.map(([wall, word, title]) => (
        <Check
          key={wall}
          label={`${name} is ${word}`}
          checked={wallOf(entry) === wall}
          onChange={(isOn) => editArt(owner, setWall(entry, isOn ? wall : OPEN))}
        >
          {title}
        </Check>
      ))}
      <Setting title="Tags">
        <TextField
          label={`Tags of ${name}`}
          value={tagsOf(entry).join(" ")}
          placeholder="none"
          check={(text) =>
            wordsOf(text)
              .map((word) => nameProblem(word))
              .find(Boolean)
          }
          onCommit={(text) => editArt(owner, setOption(clause, "tags", wordsOf(text)))}
        />
      </Setting>
      {(sprites.get(name)?.length ?? 0) > 1 && <AnimateSetting of={entry} {...{ name, constants }} />}
    </>
  );
}

interface AddEntryProps {
  owner: ArtDefinition;
  legend: Legend;
  sprites: Sprites;
  /** Gives the characters that the new entry must not have. */
  taken(): ReadonlySet<string>;
  /** There is nothing to paint with yet. */
  isFirst: boolean;
  onAdd?(character: string): void;
}

export function AddEntry({ owner, legend, sprites, taken, isFirst, onAdd }: AddEntryProps): ReactNode {
  const add = (kind: LegendClause["kind"], name: string | undefined): void => {
    if (name === undefined) return;
    const character = spareCharacter(taken(), kind, name);
    editArt(owner, [addEntry(owner, kind, character, name)]);
    onAdd?.(character);
  };
  const addSprite = async (): Promise<void> => {
    const name = await askArtName("sprite");
    if (name === undefined) return;
    // The tile goes in first, since writing the sprite may move its form.
    add("tile", name);
    const [width, height] = [legend.tileWidth, legend.tileHeight].map((side) => Math.min(side, LARGEST_SPRITE));
    writeArt("sprite", name, { width, height });
    openArt({ kind: "sprite", name });
  };
  const askObject = (): Promise<string | undefined> =>
    askText({ title: "New object", label: "Name", confirm: "Add", check: nameProblem });
  const additions: MenuItem[] = [
    { heading: "A tile, from a sprite" },
    ...Array.from(sprites.keys(), (name) => ({ label: name, run: () => add("tile", name) })),
    { label: "New sprite…", run: addSprite },
    "separator",
    { label: "An object…", run: async () => add("object", await askObject()) },
  ];
  return (
    <Menu items={additions} align="end">
      <Button icon={Plus} variant={isFirst ? "primary" : "plain"}>
        Add
      </Button>
    </Menu>
  );
}
