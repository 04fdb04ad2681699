import { aliasFor } from "@amberdeck/emulator/cart/edit";
import { type ReactNode, useCallback, useState } from "react";
import type { Listed } from "../../../project/library.ts";
import { shippedKind } from "../../../project/shipped.ts";
import { Button, Dialog, Empty, messageOf, useLoaded } from "../../../widgets/index.ts";
import { Offers } from "./Offers.tsx";
import { offeredSurfaces } from "./offers.ts";
import { type Original, originalOf } from "./originals.ts";
import { summaryOf } from "./summary.ts";

export type Linking = "uses" | "includes";

interface CartPickerProps {
  projects: readonly Listed[];
  /** What it rejects with is shown in the dialog. */
  add(from: Listed, original: Original, how: Linking): Promise<void>;
  close(): void;
}

export function CartPicker({ projects, add, close }: CartPickerProps): ReactNode {
  const [chosen, setChosen] = useState<Listed>();
  const [failure, setFailure] = useState<string>();
  const loaded = useLoaded(useCallback(async () => chosen && originalOf(chosen), [chosen]));
  const original = loaded.pending ? undefined : loaded.value;
  const summary = original && summaryOf(original.files, original.cart);
  const problem = failure ?? (loaded.pending ? undefined : loaded.problem);
  const likely: Linking = original && offeredSurfaces(original.files, original.cart).length === 0 ? "includes" : "uses";
  const button = (how: Linking, label: string): ReactNode => (
    <Button
      variant={how === likely ? "primary" : "plain"}
      disabled={!original}
      onClick={() =>
        chosen && original && add(chosen, original, how).then(close, (error) => setFailure(messageOf(error)))
      }
    >
      {label}
    </Button>
  );
  const shelf = (title: string, listed: readonly Listed[]): ReactNode =>
    listed.length > 0 && (
      <>
        <h3 className="legend">{title}</h3>
        {listed.map((project) => (
          <button
            key={project.id}
            type="button"
            className="list-item"
            aria-current={project === chosen}
            onClick={() => {
              setChosen(project);
              setFailure(undefined);
            }}
          >
            <span className="grow truncate">{project.name}</span>
            {project.kind === "shipped" && <span className="dim">{shippedKind(project.name)}</span>}
          </button>
        ))}
      </>
    );
  return (
    <Dialog
      title="Use a cart"
      description="The project gets a copy of its own to edit. Use it to push the surfaces that it offers, or include it to load its code and art as part of this cart."
      width={800}
      cancellable
      footer={
        <>
          {button("includes", "Include")}
          {button("uses", "Use")}
        </>
      }
      onClose={close}
    >
      <div className="cart-picker">
        <nav aria-label="Carts to choose from">
          {shelf(
            "Your projects",
            projects.filter(({ kind }) => kind !== "shipped"),
          )}
          {shelf(
            "Come with Amberdeck",
            projects.filter(({ kind }) => kind === "shipped"),
          )}
        </nav>
        <div>
          {!chosen && <Empty>Choose a cart to see what it offers.</Empty>}
          {problem && (
            <p role="alert" className="bad">
              {problem}
            </p>
          )}
          {summary && <p className="cart-summary">{summary}</p>}
          {original && <Offers {...original} alias={aliasFor(original.cart.manifest.name)} />}
        </div>
      </div>
    </Dialog>
  );
}
