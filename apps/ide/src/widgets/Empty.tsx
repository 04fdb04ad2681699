import type { ReactNode } from "react";

/** What a panel shows when it has nothing: one line that says how to fill it, and perhaps a button that does. */
export function Empty({ children, action }: { children: ReactNode; action?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <p>{children}</p>
      {action}
    </div>
  );
}
