import type { EditorContext } from "../../editor/index.ts";
import { currentProject } from "../../project/index.ts";
import { toastError } from "../../widgets/index.ts";
import { openSound } from "./choice.ts";
import { isPlaying, stopSound, useAudition } from "./playback/audition.ts";
import { keyOf, type SoundName, soundsIn } from "./source/definitions.ts";

const LISTEN = "amberdeck.sound.listen";
const EDIT = "amberdeck.sound.edit";

async function listen(sound: SoundName): Promise<void> {
  if (isPlaying(keyOf(sound))) stopSound();
  else (await import("./playback/playing.ts")).playWhole(sound);
}

/** Puts buttons over each sound in the source, and gives them a way in from the keyboard. */
export function extend({ monaco, editor, pathOf }: EditorContext): void {
  monaco.editor.registerCommand(LISTEN, (_, sound: SoundName) => listen(sound).catch(toastError));
  monaco.editor.registerCommand(EDIT, (_, sound: SoundName) => openSound(sound));
  const provider: Parameters<typeof monaco.languages.registerCodeLensProvider>[1] = {
    onDidChange: (listener) => ({ dispose: useAudition.subscribe(() => listener(provider)) }),
    provideCodeLenses: (model) => ({
      lenses: soundsIn(currentProject().files, pathOf(model)).flatMap(({ form, ...sound }) => {
        const range = monaco.Range.fromPositions(model.getPositionAt(form.start));
        const title = isPlaying(keyOf(sound)) ? "$(debug-stop) Stop" : "$(play) Play";
        return [
          { range, command: { id: LISTEN, title, arguments: [sound] } },
          { range, command: { id: EDIT, title: `Edit ${sound.kind}`, arguments: [sound] } },
        ];
      }),
    }),
  };
  monaco.languages.registerCodeLensProvider("kec", provider);
  editor.addAction({
    id: "amberdeck.sound.at-cursor",
    label: "Listen to the sound at the cursor",
    keybindings: [monaco.KeyMod.Alt | monaco.KeyCode.KeyL],
    run() {
      const [model, position] = [editor.getModel(), editor.getPosition()];
      if (!model || !position) return;
      const offset = model.getOffsetAt(position);
      const sounds = soundsIn(currentProject().files, pathOf(model));
      const sound = sounds.find(({ form }) => form.start <= offset && offset <= form.end);
      if (sound) listen(sound).catch(toastError);
      else toastError("Put the cursor in a defsfx, defmusic or definstrument first.");
    },
  });
}
