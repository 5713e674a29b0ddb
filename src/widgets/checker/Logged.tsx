import type { VNode } from 'preact';

/** The text that a client or broker would log. */
export function Logged({ label, text }: { readonly label: string; readonly text: string }): VNode {
  return (
    <p class="lab-muted checker-logged">
      {label}: <samp>{text}</samp>
    </p>
  );
}
