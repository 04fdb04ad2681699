import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "./Button.tsx";
import { useFocusReturn } from "./use-focus-return.ts";

interface DialogProps {
  title: string;
  description?: ReactNode;
  width?: number;
  className?: string;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** Starts the footer with a Cancel button. */
  cancellable?: boolean;
  children?: ReactNode;
  onClose(): void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  width = 460,
  className = "",
  footer,
  cancellable,
  children,
  onClose,
}: DialogProps): ReactNode {
  const [opener] = useState(document.activeElement);
  const returnFocus = useFocusReturn(opener);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content
          className={`dialog ${className}`}
          style={{ width }}
          onCloseAutoFocus={returnFocus}
          // In a field that has refused a number, Escape brings the old one back and the dialog stays.
          onEscapeKeyDown={(event) => (event.target as Element).matches(":has(+ .refusal)") && event.preventDefault()}
          {...(description ? {} : { "aria-describedby": undefined })}
        >
          <Radix.Title className="dialog-title">{title}</Radix.Title>
          {description && <Radix.Description className="dialog-description">{description}</Radix.Description>}
          {children && <div className="dialog-body">{children}</div>}
          {footer && (
            <div className="dialog-footer">
              {cancellable && <Button onClick={onClose}>Cancel</Button>}
              {footer}
            </div>
          )}
          <Button variant="quiet" className="button-icon dialog-close" icon={X} aria-label="Close" onClick={onClose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
