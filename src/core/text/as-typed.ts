// The escape character itself is often lost in copying, or shown as text.
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character.
const COLOUR = /(?:\x1b|\^\[|␛|\\u001[bB]|\\033)\[[\d;]*[mK]|\[(?:0|[01];\d\d|3\d)m/g;

export function withoutColours(text: string): string {
  return text.replace(COLOUR, '');
}

/** A program's output without what copying added: a byte order mark, colour codes, no-break spaces. Lines stay put. */
export function asTyped(copied: string): string {
  return withoutColours(copied.replace(/^\uFEFF/, '')).replaceAll('\u00a0', ' ');
}
