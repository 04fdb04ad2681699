import "./language.css";
import type { MacroExpansion } from "@amberdeck/cart-lisp/analysis";
import type { ReactNode } from "react";
import type { Monaco } from "../../editor/index.ts";
import { Dialog, showDialog } from "../../widgets/index.ts";
import { LANGUAGE } from "./bridge.ts";

function Code({ monaco, title, code }: { monaco: Monaco; title: string; code: string }): ReactNode {
  const colour = (element: HTMLElement | null): void => {
    if (!element) return;
    element.textContent = code;
    void monaco.editor.colorizeElement(element, { mimeType: LANGUAGE, theme: "amber" });
  };
  return (
    <section aria-label={title}>
      <h3 className="legend">{title}</h3>
      <pre className="language-code mono" ref={colour} />
    </section>
  );
}

export function showExpansion(monaco: Monaco, { name, file, line, once, fully }: MacroExpansion): void {
  void showDialog((close) => (
    <Dialog title={`Expansion of ${name}`} description={`The call at ${file}:${line}`} width={720} onClose={close}>
      <Code monaco={monaco} title="One step" code={once} />
      {fully !== once && <Code monaco={monaco} title="With all the cart's macros expanded" code={fully} />}
    </Dialog>
  ));
}
