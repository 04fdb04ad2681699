import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button.tsx";
import { dismissToast, toastError, useToasts } from "./toast.ts";

export function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    <section className="toasts" aria-label="Notices" aria-live="polite">
      {toasts.map((shown) => (
        <div
          key={shown.message}
          className={`toast toast-${shown.kind}`}
          role={shown.kind === "info" ? "status" : "alert"}
        >
          <span className="grow">{shown.message}</span>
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
          <Button
            variant="quiet"
            className="button-icon"
            icon={X}
            aria-label="Dismiss"
            onClick={() => dismissToast(shown)}
          />
        </div>
      ))}
    </section>
  );
}
