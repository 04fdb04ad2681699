import { eachNode, headOf, itemsOf, nameOf, parse, Source } from "@amberdeck/cart-lisp/analysis/syntax";
import { type CartFiles, extensionOf } from "@amberdeck/emulator/cart";
import { cartRootOf } from "../../../project/cart-roots.ts";
import { keyOf, type SoundDefinition, type SoundName, soundsIn, soundsKnownTo } from "./definitions.ts";

const USING_HEADS = { effect: "sfx", tune: "music", instrument: "instrument" } as const;

export interface Uses {
  /** The effects and tunes that name it. */
  readonly sounds: readonly SoundDefinition[];
  /** Where other code names it, each as `file:line`. */
  readonly places: readonly string[];
}

/** What would be left naming nothing if a sound were deleted. A name that the cart works out as it runs is not found. */
export function usesOf(files: CartFiles, sound: SoundName): Uses {
  const [sounds, places] = [new Set<SoundDefinition>(), new Set<string>()];
  for (const [file, bytes] of files) {
    if (extensionOf(file) !== "lsp") continue;
    const own = soundsIn(files, file);
    const meant = [...own, ...soundsKnownTo(files, cartRootOf(files, file))].filter(
      ({ kind, name }) => kind === sound.kind && name === sound.name,
    );
    if (meant.length === 0 || meant.some((each) => keyOf(each) !== keyOf(sound))) continue;
    const source = new Source(file, new TextDecoder().decode(bytes));
    for (const form of parse(source).forms) {
      const user = own.find((each) => each.form.start === form.start && !each.fault);
      eachNode(form, (call) => {
        const [, argument] = itemsOf(call);
        if (!argument || headOf(call) !== USING_HEADS[sound.kind]) return;
        eachNode(argument, (word) => {
          if (nameOf(word) !== sound.name) return;
          if (user && sound.kind === "instrument") sounds.add(user);
          else places.add(`${file}:${source.positionAt(word.start).line}`);
        });
      });
    }
  }
  return { sounds: [...sounds], places: [...places] };
}
