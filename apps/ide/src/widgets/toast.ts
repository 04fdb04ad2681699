import { create } from "zustand";

const SHOWN_MS = 6000;

interface ToastOptions {
  /** Warnings and errors stay until they are dismissed. */
  kind?: "info" | "warning" | "error";
  action?: { label: string; run(): unknown };
}

interface Toast extends ToastOptions {
  message: string;
}

export const useToasts = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }));

export function dismissToast(shown: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== shown) }));
}

/** Shows a message in the corner, in place of any that reads the same. Gives the function that takes it away. */
export function toast(message: string, { kind = "info", action }: ToastOptions = {}): () => void {
  const shown = { message, kind, action };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter((other) => other.message !== message), shown] }));
  if (kind === "info") setTimeout(dismissToast, SHOWN_MS, shown);
  return () => dismissToast(shown);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { kind: "error" });
}
