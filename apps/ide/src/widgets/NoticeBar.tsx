import type { ReactNode } from "react";
import { Button } from "./Button.tsx";
import { dismissToast, showNextToast, toastError, useToasts } from "./toast.ts";

/** The newest notice, in a row of its own, so that it covers nothing. The others wait behind it. */
export function NoticeBar(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  const shown = toasts.at(-1);
  return (
    <section aria-label="Notices" aria-live="polite">
      {shown && (
        <div key={shown.message} className="notice" data-kind={shown.kind}>
          <span className="grow notice-text" role={shown.kind === "info" ? "status" : "alert"}>
            {shown.message}
          </span>
          {shown.action && (
            <Button
              onClick={() => {
                dismissToast(shown);
                Promise.resolve().then(shown.action?.run).catch(toastError);
              }}
            >
              {shown.action.label}
            </Button>
          )}
          {toasts.length > 1 && (
            <Button variant="quiet" onClick={showNextToast}>
              {toasts.length - 1} more
            </Button>
          )}
          <Button variant="quiet" onClick={() => dismissToast(shown)}>
            Dismiss
          </Button>
        </div>
      )}
    </section>
  );
}
