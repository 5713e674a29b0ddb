export interface Token {
  readonly content: string;
  readonly color?: string;
}

/** Marks a line that still waits for its colours. */
export const UNCOLOURED = 'data-uncoloured';

const escapeText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function colouredHtml(tokens: readonly Token[]): string {
  return tokens
    .map(({ content, color }) => `<span style="color:${color}">${escapeText(content)}</span>`)
    .join('');
}

export function uncolouredHtml(text: string): string {
  return `<span ${UNCOLOURED}>${escapeText(text)}</span>`;
}
