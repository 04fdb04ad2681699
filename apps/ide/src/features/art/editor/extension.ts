import type { EditorContext } from "../../../editor/index.ts";
import { rootOf, rootsOf } from "../../../project/cart-roots.ts";
import { currentProject, onProjectChange } from "../../../project/index.ts";
import { toastError } from "../../../widgets/index.ts";
import { openArt } from "../choice.ts";
import { isPlaying, stopSound, toggleSound, useAudition } from "../sound/audition.ts";
import { type ArtDefinition, sourcesOf } from "../source/definitions.ts";
import { previewOnHover } from "./hover.ts";

const LENS_COMMAND = "amberdeck.art.lens";

function definitionsIn(file: string): ArtDefinition[] {
  return sourcesOf(currentProject().files).definitions.filter((definition) => definition.file === file);
}

function titleOf(definition: ArtDefinition): string {
  if (definition.kind === "sprite") return "Edit pixels";
  if (definition.kind === "map") return "Paint tiles";
  return isPlaying(definition) ? "$(debug-stop) Stop" : "$(play) Play";
}

function act(definition: ArtDefinition): void {
  if (definition.kind === "sprite" || definition.kind === "map")
    openArt(definition, rootOf(rootsOf(currentProject().files), definition.file));
  else toggleSound(definition).catch(toastError);
}

/** Puts a button over each sprite, map and sound, and gives each a way in from the keyboard. */
function addButtons({ monaco, editor, pathOf }: EditorContext): void {
  // A button can outlast the text that it was made from, so it looks its definition up again.
  monaco.editor.registerCommand(LENS_COMMAND, (_, file: string, kind: string, name: string) => {
    const definition = definitionsIn(file).findLast((each) => each.kind === kind && each.name === name);
    if (definition) act(definition);
  });
  const provider: Parameters<typeof monaco.languages.registerCodeLensProvider>[1] = {
    onDidChange: (listener) => ({ dispose: useAudition.subscribe(() => listener(provider)) }),
    provideCodeLenses: (model) => ({
      lenses: definitionsIn(pathOf(model)).map((definition) => ({
        range: monaco.Range.fromPositions(model.getPositionAt(definition.form.start)),
        command: {
          id: LENS_COMMAND,
          title: titleOf(definition),
          arguments: [definition.file, definition.kind, definition.name],
        },
      })),
    }),
  };
  monaco.languages.registerCodeLensProvider("kec", provider);
  editor.addAction({
    id: "amberdeck.art.at-cursor",
    label: "Paint or play the definition at the cursor",
    keybindings: [monaco.KeyMod.Alt | monaco.KeyCode.KeyP],
    run() {
      const [model, position] = [editor.getModel(), editor.getPosition()];
      if (!model || !position) return;
      const offset = model.getOffsetAt(position);
      const definition = definitionsIn(pathOf(model)).find(({ form }) => form.start <= offset && offset <= form.end);
      if (definition) act(definition);
      else toastError("Put the cursor in a defsprite, defmap, defsfx or defmusic first.");
    },
  });
}

export function extend(context: EditorContext): void {
  addButtons(context);
  previewOnHover(context);
  // Music whose button has gone could not be stopped.
  onProjectChange((project, before) => {
    if (!useAudition.getState().now) return;
    if (project.id !== before?.id || !sourcesOf(project.files).definitions.some(isPlaying)) stopSound();
  });
}
