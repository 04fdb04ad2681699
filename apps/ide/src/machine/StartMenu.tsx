import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { askText, Button, Menu, type MenuItem } from "../widgets/index.ts";
import { isSameSubject, type Subject, subjectOf, WHOLE_CART } from "./entry.ts";
import { startSubject } from "./start-with.ts";
import { useMachine } from "./store.ts";

async function askArguments(subject: Subject): Promise<void> {
  const title = `Arguments for ${subject.name}`;
  const args = await askText({ title, label: "A Lisp expression", initial: subject.args ?? "'()", confirm: "Start" });
  if (args !== undefined) await startSubject({ ...subject, args });
}

function headed(heading: string, items: readonly MenuItem[]): MenuItem[] {
  return items.length > 0 ? [{ heading }, ...items] : [];
}

/** Picks what is played. There is one such choice, for the display and the lab alike, wherever this menu is shown. */
export function StartMenu(look: Pick<ComponentProps<typeof Button>, "variant" | "className">): ReactNode {
  const { scenarios, surfaces, missions } = useMachine((machine) => machine.outline);
  const chosen = subjectOf(useMachine((machine) => machine.entry));
  const item = (subject: Subject, hint?: string): MenuItem => ({
    label: subject.name,
    hint,
    checked: isSameSubject(subject, chosen),
    run: () => startSubject(subject),
  });
  const forArguments = (kind: Subject["kind"]): MenuItem[] =>
    chosen.kind === kind ? [{ label: "Give it arguments…", hint: chosen.args, run: () => askArguments(chosen) }] : [];
  const items = [
    item(WHOLE_CART, "cart-init"),
    ...headed(
      "A scenario",
      scenarios.map(({ name, about, surface, mission }) =>
        item({ kind: "scenario", name }, about || (surface ?? mission ?? undefined)),
      ),
    ),
    ...headed("One surface alone", [
      ...surfaces.map(({ name, kind }) => item({ kind: "surface", name }, kind)),
      ...forArguments("surface"),
    ]),
    ...headed("One mission", [...missions.map((name) => item({ kind: "mission", name })), ...forArguments("mission")]),
  ];
  return (
    <Menu items={items}>
      <Button {...look} data-set={chosen.kind !== "cart"} aria-label={`Start: ${chosen.name}`}>
        <span className="truncate">{chosen.name}</span>
        <ChevronDown aria-hidden />
      </Button>
    </Menu>
  );
}
