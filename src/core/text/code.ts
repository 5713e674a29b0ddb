/** Marks a name as code within a message. */
export function code(name: string): string {
  return `\`${name || ' '}\``;
}
