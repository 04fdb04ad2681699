import "./carts.css";
import type { CartFiles, CartPart } from "@amberdeck/emulator/cart";
import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton, toast, toastError } from "../../../widgets/index.ts";
import { type OfferedSurface, offeredSurfaces, pushExample } from "./offers.ts";

function Surface({ alias, surface }: { alias: string; surface: OfferedSurface }): ReactNode {
  const name = `${alias}/${surface.name}`;
  const example = pushExample(alias, surface);
  const facts = Object.entries({
    Arguments: [...surface.args.keys()],
    Outcome: surface.fields,
    Hears: surface.hears,
    Tells: surface.tells,
  }).filter(([, names]) => names.length > 0);
  const copy = (): Promise<unknown> => navigator.clipboard.writeText(example).then(() => toast("Copied."), toastError);
  return (
    <section className="cart-offer" aria-label={name}>
      <div className="row">
        <h3 className="mono grow">{name}</h3>
        <IconButton icon={Copy} label={`Copy the call that pushes ${name}`} onClick={copy} />
      </div>
      <dl>
        {facts.map(([title, names]) => (
          <div key={title}>
            <dt className="dim">{title}</dt>
            <dd className="mono">{names.join(", ")}</dd>
          </div>
        ))}
      </dl>
      <pre>{example}</pre>
    </section>
  );
}

/** The surfaces that a cart offers, and how a cart that knows it as `alias` pushes each. */
export function Offers({ files, cart, alias }: { files: CartFiles; cart: CartPart; alias: string }): ReactNode {
  const surfaces = offeredSurfaces(files, cart);
  if (surfaces.length > 0) return surfaces.map((surface) => <Surface key={surface.name} {...{ alias, surface }} />);
  return (
    <p className="dim">
      {cart.manifest.name} offers no surface: none of its <code>defsurface</code> forms has an <code>(offer)</code>{" "}
      clause. A cart that includes it gets its functions, macros and art.
    </p>
  );
}
