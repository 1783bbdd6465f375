import type { ComponentChildren } from "preact";
import { hrefOf } from "../router";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  look?: string;
  /** The button keeps the keyboard's focus while it is off. */
  off?: boolean;
  pressed?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function Button({ icon, label, look = "", off, pressed, onClick, children }: Props) {
  return (
    <button
      type="button"
      class={`button ${look} ${children ? "" : "icon-only"}`}
      aria-label={label}
      title={label}
      aria-disabled={off || undefined}
      aria-pressed={pressed}
      onClick={() => off || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Pick<Props, "icon" | "label" | "look" | "children"> & { href: string }) {
  const { href, icon, label, look = "", children } = props;
  return (
    <a class={`button ${look} ${children ? "" : "icon-only"}`} href={hrefOf(href)} aria-label={label} title={label}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
