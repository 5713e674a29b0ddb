import type { VNode } from 'preact';
import type { Token } from './highlighter.ts';

/** Marks a line that still waits for its colours. */
export const UNCOLOURED = 'data-uncoloured';

interface CodeLineProps {
  /** Plain text until the highlighter has come. */
  readonly content: readonly Token[] | string;
}

export function CodeLine({ content }: CodeLineProps): VNode {
  if (typeof content === 'string') {
    // Preact leaves raw HTML alone when it hydrates, so the build's colours stay until the line changes.
    const escaped = content.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return <span dangerouslySetInnerHTML={{ __html: `<span ${UNCOLOURED}>${escaped}</span>` }} />;
  }
  return (
    <span>
      {content.map((token) => (
        <span style={`color:${token.color}`}>{token.content}</span>
      ))}
    </span>
  );
}
