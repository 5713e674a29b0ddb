import { attributesOf, type Subject } from '../certificate/subject.ts';
import { readName } from '../certificate/typed/read-name.ts';
import type { SuperUser } from './super-users.ts';

export interface MappedName {
  /** The subject or Kerberos principal, as Kafka sees it. */
  readonly name: string;
  /** With `User:`. */
  readonly principal: string;
  readonly parts?: Subject['parts'] | undefined;
}

export type SuperUserMatch = { readonly entry: string } & (
  | { readonly outcome: 'matches' | 'unmatched' }
  /** It was probably meant for the client whose principal is `meant`. */
  | { readonly outcome: 'near-miss'; readonly meant: string; readonly reason: string }
);

/** Holds each entry against the principals. Kafka compares them as text after mapping (StandardAuthorizerData.authorize). */
export function matchSuperUsers(
  entries: readonly SuperUser[],
  names: readonly MappedName[],
): SuperUserMatch[] {
  const principals = new Set(names.map(({ principal }) => principal));
  return entries.map(({ principal: entry }): SuperUserMatch => {
    if (principals.has(entry)) return { entry, outcome: 'matches' };
    const found = nearMiss(entry.slice(entry.indexOf(':') + 1), names);
    return found ? { entry, outcome: 'near-miss', ...found } : { entry, outcome: 'unmatched' };
  });
}

function nearMiss(
  written: string,
  names: readonly MappedName[],
): { meant: string; reason: string } | undefined {
  const unmapped = names.find(({ name, principal }) => name === written && principal !== `User:${name}`);
  if (unmapped)
    return {
      meant: unmapped.principal,
      reason: 'This is the name before the rules, but Kafka compares it after them.',
    };
  const otherCase = names.find(
    ({ principal }) => principal.toLowerCase() === `user:${written.toLowerCase()}`,
  );
  if (otherCase)
    return {
      meant: otherCase.principal,
      reason: 'Kafka compares it exactly, upper and lower case included.',
    };

  const read = readName(written, 'unknown');
  if (read.outcome !== 'read') return undefined;
  const wanted = textsOf(read.subject);
  const holder = names.find(({ name }) => wanted.every((text) => holds(name, text)));
  if (!holder) return undefined;
  const reason =
    holder.parts?.flat().length === wanted.length
      ? 'It has the same attributes, but not in the order and spelling that Kafka gives them.'
      : 'It names only part of the subject, but Kafka compares the whole principal.';
  return { meant: holder.principal, reason };
}

function textsOf(subject: Pick<Subject, 'parts'>): string[] {
  return attributesOf(subject).map(({ type, value }) => `${type}=${value}`);
}

function holds(name: string, attribute: string): boolean {
  return name.includes(attribute) && name.match(/(?:[^,+\\]|\\.)+/gs)?.includes(attribute) === true;
}
