import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../ui/feedback";

export function Banner({ text, look = "", children }: { text: string; look?: string; children?: ComponentChildren }) {
  useEffect(() => announce(text), [text]);
  return (
    <div class={`banner ${look}`}>
      <p>{text}</p>
      {children}
    </div>
  );
}
