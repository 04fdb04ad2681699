import { type ReactNode, useId } from "react";
import { TEMPLATES } from "../../project/shipped.ts";
import { Button, Dialog } from "../../widgets/index.ts";

const STARTS = [...TEMPLATES, "empty"] as const;

const ABOUT: Record<(typeof STARTS)[number], string> = {
  mode: "Text on a grid that waits for a key: menus, terminals and puzzles.",
  tactical: "Sprites and pixels that wait for a key: boards and turns.",
  experience: "Sprites and pixels in real time: platformers and other action.",
  empty: "No code and no tests yet. The tutorial starts here.",
};

/** The shipped carts that a new project may start with. */
const EXTRAS = [
  { name: "toolbox", how: "includes", about: "inc!, push!, for, records, random ranges, particles and screen shake." },
  { name: "ui", how: "uses", about: "A menu, a dialogue box and name entry, ready to push." },
] as const;

export interface Wish {
  name: string;
  template: string;
  extras: readonly (typeof EXTRAS)[number][];
}

export function NewProject({ suggested, close }: { suggested: string; close(wish?: Wish): void }): ReactNode {
  const form = useId();
  const submit = (data: FormData): void =>
    close({
      name: `${data.get("name")}`.trim(),
      template: `${data.get("template")}`,
      extras: EXTRAS.filter(({ name }) => data.has(name)),
    });
  const footer = (
    <Button variant="primary" type="submit" form={form}>
      Create
    </Button>
  );
  return (
    <Dialog
      title="New project"
      description="Start from a small game that is ready to change, or from nothing."
      width={520}
      cancellable
      footer={footer}
      onClose={() => close()}
    >
      <form id={form} action={submit} className="new-project">
        <label className="field">
          Name
          <input
            className="input mono"
            name="name"
            defaultValue={suggested}
            required
            pattern=".*\S.*"
            maxLength={40}
            spellCheck={false}
            autoComplete="off"
          />
        </label>
        <fieldset className="field">
          <legend>Start from</legend>
          {STARTS.map((template) => (
            <label key={template} className="template">
              <input type="radio" name="template" value={template} defaultChecked={template === "tactical"} />
              <strong className="mono">{template}</strong>
              <span>{ABOUT[template]}</span>
            </label>
          ))}
        </fieldset>
        <fieldset className="field">
          <legend>Add</legend>
          {EXTRAS.map(({ name, about }) => (
            <label key={name} className="template">
              <input type="checkbox" name={name} />
              <strong className="mono">{name}</strong>
              <span>{about}</span>
            </label>
          ))}
        </fieldset>
      </form>
    </Dialog>
  );
}
