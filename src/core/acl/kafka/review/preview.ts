import type { Steps } from '../../../steps.ts';
import { isStorable, patternsCovering } from '../acl-index.ts';
import {
  type Acl,
  type AclPolicy,
  aclKey,
  EVERY_USER,
  type Operation,
  patternKey,
  type ResourcePattern,
  typicalResource,
} from '../model.ts';
import {
  allowedOperations,
  distinctPatterns,
  principalsOn,
  type Scope,
  scopesOf,
  unlistedPatterns,
} from './rights.ts';

export interface Shift extends Scope {
  readonly gained: readonly Operation[];
  readonly lost: readonly Operation[];
  /** The loss comes from `allow.everyone.if.no.acl.found` no longer applying, not from any one ACL. */
  readonly lockedOut: boolean;
}

/** Who gains and who loses access when `after` replaces `before`. Losses come first. */
export function* previewChange(before: AclPolicy, after: AclPolicy): Steps<readonly Shift[]> {
  const policies = [before, after];
  const shifts: Shift[] = [];
  for (const [pattern, principals] of candidates(before, after)) {
    const wasOpen = before.allowEveryoneIfNoAclFound && !isCovered(before.acls, pattern);
    for (const principal of principals ?? principalsOn(policies, pattern)) {
      for (const scope of scopesOf(policies, principal, pattern)) {
        const [had, has] = [allowedOperations(before, scope), allowedOperations(after, scope)];
        const gained = has.filter((operation) => !had.includes(operation));
        const lost = had.filter((operation) => !has.includes(operation));
        const lockedOut = wasOpen && lost.length > 0 && !before.superUsers.includes(principal);
        if (gained.length + lost.length > 0) shifts.push({ ...scope, gained, lost, lockedOut });
        yield;
      }
    }
  }
  return shifts.sort((a, b) => Math.sign(b.lost.length) - Math.sign(a.lost.length));
}

/** Each pattern on which access may shift, with the principals to look at: unset for all of them. */
function* candidates(
  before: AclPolicy,
  after: AclPolicy,
): Generator<[ResourcePattern, Set<string> | undefined]> {
  const changed = [...missingFrom(before.acls, after.acls), ...missingFrom(after.acls, before.acls)];
  const defaultChanged = before.allowEveryoneIfNoAclFound !== after.allowEveryoneIfNoAclFound;
  const forAll = new Set([...changed, ...(defaultChanged ? unlistedPatterns() : [])].map(patternKey));
  // An ACL inside a changed pattern makes its principal an exception there, for better or worse.
  const inside = [...before.acls, ...after.acls].filter((acl) => isStorable(acl) && isCovered(changed, acl));
  const named = new Map<string, Set<string>>();
  for (const acl of inside)
    named.set(patternKey(acl), (named.get(patternKey(acl)) ?? new Set<string>()).add(acl.principal));
  for (const pattern of distinctPatterns([...inside, ...(defaultChanged ? unlistedPatterns() : [])])) {
    const principals = named.get(patternKey(pattern));
    yield [pattern, forAll.has(patternKey(pattern)) || principals?.has(EVERY_USER) ? undefined : principals];
  }
  const promoted = [...before.superUsers, ...after.superUsers].filter(
    (principal) => before.superUsers.includes(principal) !== after.superUsers.includes(principal),
  );
  for (const pattern of promoted.length > 0 ? unlistedPatterns() : []) yield [pattern, new Set(promoted)];
}

function isCovered(acls: readonly Acl[], pattern: ResourcePattern): boolean {
  return patternsCovering(acls, typicalResource(pattern)).length > 0;
}

function missingFrom(acls: readonly Acl[], others: readonly Acl[]): readonly Acl[] {
  const same = new Set(others);
  const candidates = acls.filter((acl) => !same.has(acl));
  const keys = new Set(candidates.length > 0 ? others.map(aclKey) : []);
  return candidates.filter((acl) => !keys.has(aclKey(acl)));
}
