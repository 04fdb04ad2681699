import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Tooltip } from "./Tooltip.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  icon?: LucideIcon;
  variant?: "plain" | "primary" | "quiet" | "danger";
}

export function Button({ icon: Icon, variant = "plain", className = "", children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button button-${variant} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: LucideIcon;
  /** The accessible name, and the tooltip. */
  label: string;
  /** A word or two to show under the icon. */
  caption?: string;
  shortcut?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function IconButton({ label, caption, shortcut, pressed, className = "", ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip text={label} shortcut={shortcut}>
      <Button
        variant="quiet"
        className={`${caption ? "button-captioned" : "button-icon"} ${className}`}
        aria-label={label}
        aria-pressed={pressed}
        {...rest}
      >
        {caption}
      </Button>
    </Tooltip>
  );
}
