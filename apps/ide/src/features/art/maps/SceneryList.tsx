import { headOf, nameOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { MAX_LAYER_OFFSET, MAX_PARALLAX } from "@amberdeck/runtime/maps";
import { ArrowUp, Layers, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton, Menu, type MenuItem } from "../../../widgets/index.ts";
import type { Sprites } from "../catalog.ts";
import { editArt } from "../edit-art.ts";
import { FlagOption, NumberOption, Setting } from "../fields.tsx";
import type { ArtDefinition, Constants } from "../source/definitions.ts";
import { removeItem, rowsClause, swapItems } from "../source/edits.ts";
import { addClause, type Legend, type OwnedClause } from "../source/legend.ts";
import { setOption } from "../source/options.ts";
import { Thumbnail } from "../Thumbnail.tsx";
import { AnimateSetting } from "./legend-fields.tsx";
import { repeatOf } from "./map-preview.ts";

const REPEATS = [
  ["", "No"],
  ["x", "Across"],
  ["y", "Down"],
  ["xy", "Both ways"],
];

const isLayer = ({ clause }: OwnedClause): boolean => headOf(clause) === "layer";

/** The `layer` clauses of a map, by the names that the Art tab gives them. */
export function layersOf({ scenery }: Legend): Map<string, OwnedClause> {
  return new Map(scenery.filter(isLayer).map((each, i) => [`Layer ${i + 1}`, each]));
}

function Placing({ of, name, constants }: { of: OwnedClause; name: string; constants: Constants }): ReactNode {
  const both = (what: string): string[] => ["x", "y"].map((axis) => `${what} ${axis} of ${name}`);
  const common = { of, constants, step: "any" } as const;
  return (
    <>
      <Setting title="Parallax">
        <NumberOption
          {...common}
          name="parallax"
          labels={both("Parallax")}
          usual={[1, 1]}
          min={-MAX_PARALLAX}
          max={MAX_PARALLAX}
        />
      </Setting>
      <Setting title="Offset">
        <NumberOption
          {...common}
          name="offset"
          labels={both("Offset")}
          usual={[0, 0]}
          min={-MAX_LAYER_OFFSET}
          max={MAX_LAYER_OFFSET}
        />
      </Setting>
      <Setting title="Repeat">
        <select
          className="input"
          aria-label={`Repeat ${name}`}
          value={repeatOf(of.clause)}
          onChange={({ currentTarget: { value } }) =>
            editArt(of.owner, setOption(of.clause, "repeat", value ? [value] : []))
          }
        >
          {REPEATS.map(([axes, title]) => (
            <option key={axes} value={axes}>
              {title}
            </option>
          ))}
        </select>
      </Setting>
      <Setting title="Fade">
        <NumberOption {...common} name="fade" labels={[`Fade of ${name}`]} usual={[0]} min={0} max={1} />
      </Setting>
      <FlagOption of={of} name="front" label={`${name} is in front`}>
        In front
      </FlagOption>
    </>
  );
}

interface SceneryListProps {
  owner: ArtDefinition;
  legend: Legend;
  constants: Constants;
  sprites: Sprites;
  /** The rows that a new layer starts with. Without them, only pictures can be added. */
  blankRows?: readonly string[];
}

/** The pictures and layers that scroll behind a map and in front of it. */
export function SceneryList({ owner, legend, constants, sprites, blankRows }: SceneryListProps): ReactNode {
  const layerNames = new Map(Array.from(layersOf(legend), ([name, each]) => [each, name]));
  const add = (write: (newLine: string) => string): void =>
    editArt(owner, [addClause(owner, ["picture", "layer"], write)]);
  const newLayer =
    (rows: readonly string[]) =>
    (newLine: string): string =>
      `(layer (parallax 0.5)${newLine}  ${rowsClause("rows", rows, `${newLine}  `)})`;
  const additions: MenuItem[] = [
    ...(blankRows ? [{ label: "A layer of tiles", run: () => add(newLayer(blankRows)) }, "separator" as const] : []),
    { heading: "A picture, from a sprite" },
    ...Array.from(sprites.keys(), (name) => ({
      label: name,
      run: () => add(() => `(picture ${name} (parallax 0.5) (repeat x))`),
    })),
  ];
  return (
    <section aria-label="Scenery">
      <div className="row art-heading">
        <h3 className="legend grow">Scenery, the farthest first</h3>
        <Menu items={additions} align="end">
          <Button icon={Plus}>Add scenery</Button>
        </Menu>
      </div>
      {legend.scenery.length === 0 && (
        <p className="dim art-note">Scenery scrolls at its own rate, behind the game or in front of it.</p>
      )}
      {legend.scenery.map((of, i) => {
        const name = layerNames.get(of) ?? nameOf(of.clause.items[1]) ?? "";
        const frames = isLayer(of) ? [] : (sprites.get(name) ?? []);
        const before = legend.scenery[i - 1];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: scenery is known by its place
          <div key={i} className="art-entry">
            {isLayer(of) ? <Layers aria-hidden /> : <Thumbnail picture={frames[0]} width={32} />}
            <div className="art-settings grow">
              <strong className="art-entry-name">
                {name}
                {of.owner !== owner && <span className="dim">{`, from the tileset ${of.owner.name}`}</span>}
              </strong>
              <Placing {...{ of, name, constants }} />
              {frames.length > 1 && <AnimateSetting {...{ of, name, constants }} />}
            </div>
            <IconButton
              icon={ArrowUp}
              label={`Move ${name} farther away`}
              disabled={before?.owner !== of.owner}
              onClick={() => editArt(of.owner, swapItems(before.clause, of.clause))}
            />
            <IconButton
              icon={Trash2}
              label={`Delete ${name}`}
              onClick={() => editArt(of.owner, [removeItem(of.owner.form, of.clause)])}
            />
          </div>
        );
      })}
    </section>
  );
}
