import type { EditorContext } from "../../../editor/index.ts";
import { rootOf, rootsOf } from "../../../project/cart-roots.ts";
import { currentProject } from "../../../project/index.ts";
import { toastError } from "../../../widgets/index.ts";
import { openArt } from "../choice.ts";
import { type ArtDefinition, sourcesOf } from "../source/definitions.ts";
import { previewOnHover } from "./hover.ts";

const LENS_COMMAND = "amberdeck.art.lens";
const TITLES = { sprite: "Edit pixels", font: "Edit glyphs", tileset: "Edit tiles", map: "Paint tiles" };

function definitionsIn(file: string): ArtDefinition[] {
  return sourcesOf(currentProject().files).definitions.filter((definition) => definition.file === file);
}

function act(definition: ArtDefinition): void {
  openArt(definition, rootOf(rootsOf(currentProject().files), definition.file));
}

/** Puts a button over each definition of art, and gives each a way in from the keyboard. */
function addButtons({ monaco, editor, pathOf }: EditorContext): void {
  // A button can outlast the text that it was made from, so it looks its definition up again.
  monaco.editor.registerCommand(LENS_COMMAND, (_, file: string, kind: string, name: string) => {
    const definition = definitionsIn(file).findLast((each) => each.kind === kind && each.name === name);
    if (definition) act(definition);
  });
  const provider: Parameters<typeof monaco.languages.registerCodeLensProvider>[1] = {
    provideCodeLenses: (model) => ({
      lenses: definitionsIn(pathOf(model)).map((definition) => ({
        range: monaco.Range.fromPositions(model.getPositionAt(definition.form.start)),
        command: {
          id: LENS_COMMAND,
          title: TITLES[definition.kind],
          arguments: [definition.file, definition.kind, definition.name],
        },
      })),
    }),
  };
  monaco.languages.registerCodeLensProvider("kec", provider);
  editor.addAction({
    id: "amberdeck.art.at-cursor",
    label: "Paint the definition at the cursor",
    keybindings: [monaco.KeyMod.Alt | monaco.KeyCode.KeyP],
    run() {
      const [model, position] = [editor.getModel(), editor.getPosition()];
      if (!model || !position) return;
      const offset = model.getOffsetAt(position);
      const definition = definitionsIn(pathOf(model)).find(({ form }) => form.start <= offset && offset <= form.end);
      if (definition) act(definition);
      else toastError("Put the cursor in a defsprite, deffont, deftileset or defmap first.");
    },
  });
}

export function extend(context: EditorContext): void {
  addButtons(context);
  previewOnHover(context);
}
