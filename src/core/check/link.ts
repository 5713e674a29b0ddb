import { array, maxLength, object, pipe, regex, string } from 'valibot';
import type { LinkFormat } from '../share/link.ts';

/** Free text cannot be cleared of secrets, so a link names the findings and nothing else. */
export interface CheckerLink {
  readonly findings: readonly string[];
}

const findingId = pipe(string(), maxLength(80), regex(/^[a-z\d]+(?:-[a-z\d]+)*$/));

export const CHECKER_LINK: LinkFormat<CheckerLink> = {
  tool: 'checker',
  schema: object({ findings: array(findingId) }),
};
