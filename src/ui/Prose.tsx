import type { VNode } from 'preact';

/** A message from the core, with its `backticked` parts set as code. Everything stays text. */
export function Prose({ text }: { readonly text: string }): VNode {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}
