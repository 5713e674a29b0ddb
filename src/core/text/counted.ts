// One for all: `toLocaleString` would build it anew, which costs more than most answers do.
const ENGLISH = new Intl.NumberFormat('en');

/** "10,000". */
export function inDigits(count: number): string {
  return ENGLISH.format(count);
}

/** "1 name", "10,000 names". */
export function counted(count: number, noun: string): string {
  return `${inDigits(count)} ${noun}${count === 1 ? '' : 's'}`;
}
