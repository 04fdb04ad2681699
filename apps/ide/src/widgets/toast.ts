import { create } from "zustand";

const SHOWN_MS = 6000;
const MOST_KEPT = 20;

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

/** Puts the notice on show behind the others. */
export function showNextToast(): void {
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.slice(-1), ...toasts.slice(0, -1)] }));
}

/**
 * Shows a message above the status bar. It replaces any that reads the same, and any that was only news. Gives the
 * function that takes it away.
 */
export function toast(message: string, { kind = "info", action }: ToastOptions = {}): () => void {
  const shown = { message, kind, action };
  const stays = (other: Toast): boolean => other.message !== message && (other.kind !== "info" || !!other.action);
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter(stays), shown].slice(-MOST_KEPT) }));
  if (kind === "info") setTimeout(dismissToast, SHOWN_MS, shown);
  return () => dismissToast(shown);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { kind: "error" });
}
