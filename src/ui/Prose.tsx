import type { VNode } from 'preact';

/** A message from the core, with its `backticked` parts set as code. Everything stays text. */
export function Prose({ text }: { readonly text: string }): VNode {
  const parts = text.split(/`([^`]+)`/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code>{part}</code> : unlessEmpty(part)))}</>;
}

/** Preact rewrites an empty text node at every render, which costs a layout. */
export function unlessEmpty(text: string): string | undefined {
  return text === '' ? undefined : text;
}
