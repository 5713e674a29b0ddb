import { hostBits, matchesRanges, rangeBits } from './hosts.ts';
import {
  type Acl,
  type AclPolicy,
  type Caller,
  EVERY_USER,
  type Resource,
  type ResourceType,
  WILDCARD,
} from './model.ts';

/** Few ACLs name a host, and a map for each of the others would be half of the index. */
interface PrincipalAcls {
  anyHost?: Acl[];
  byHost?: Map<string, Acl[]>;
}

/** The ACLs of one resource pattern, by principal. */
export type PatternAcls = ReadonlyMap<string, Readonly<PrincipalAcls>>;

type ByName = Map<string, Map<string, PrincipalAcls>>;

interface TypeIndex {
  readonly LITERAL: ByName;
  readonly PREFIXED: ByName;
  /** For each length of a prefix, the characters in which such prefixes end. It spares most look-ups. */
  readonly prefixEnds: Map<number, Set<string>>;
}

interface AclIndex {
  readonly types: Map<ResourceType, TypeIndex>;
  readonly rangeLengths: Set<number>;
}

/** Up to this length, a list is cheap enough to compare with a copy on every call. */
const LONGEST_MUTABLE_LIST = 200;

const NONE: PrincipalAcls = {};

const indexes = new WeakMap<readonly Acl[], { index: AclIndex; isCurrent: () => boolean }>();

/** The ACLs of each pattern that covers `resource`, whoever they name. */
export function patternsCovering(acls: readonly Acl[], resource: Resource): readonly PatternAcls[] {
  const { resourceType, resourceName: name } = resource;
  const type = indexOf(acls).types.get(resourceType);
  if (!type) return [];
  const found = [type.LITERAL.get(name)];
  for (const [length, ends] of type.prefixEnds) {
    if (ends.has(name.charAt(length - 1))) found.push(type.PREFIXED.get(name.slice(0, length)));
  }
  // Kafka takes * for a literal that is too short when the name starts with one (StandardAuthorizerData.checkSection).
  if (!name.startsWith(WILDCARD)) found.push(type.LITERAL.get(WILDCARD));
  return found.filter((pattern) => pattern !== undefined);
}

/** Those ACLs of `patterns` that apply to `caller`, whatever their operation. */
export function aclsFor(policy: AclPolicy, patterns: readonly PatternAcls[], caller: Caller): readonly Acl[] {
  const found: Acl[] = [];
  const principals = caller.principal === EVERY_USER ? [EVERY_USER] : [caller.principal, EVERY_USER];
  let hosts: readonly string[] | undefined;
  for (const pattern of patterns) {
    for (const principal of principals) {
      const { anyHost, byHost } = pattern.get(principal) ?? NONE;
      if (anyHost) found.push(...anyHost);
      if (!byHost) continue;
      hosts ??= hostKeysMatching(policy, caller.host);
      for (const host of hosts) {
        const filed = byHost.get(host);
        if (filed) found.push(...filed);
      }
    }
  }
  return found;
}

function hostKeysMatching({ acls, version }: AclPolicy, host: string): readonly string[] {
  if (host === WILDCARD) return [];
  const { rangeLengths } = indexOf(acls);
  const bits = rangeLengths.size > 0 && matchesRanges(version) ? hostBits(host) : undefined;
  if (bits === undefined) return [host];
  const ranges = [...rangeLengths].filter((length) => length <= bits.length);
  return [host, ...ranges.map((length) => `/${bits.slice(0, length)}`)];
}

function indexOf(acls: readonly Acl[]): AclIndex {
  const known = indexes.get(acls);
  if (known?.isCurrent()) return known.index;
  const index = buildIndex(acls);
  indexes.set(acls, { index, isCurrent: watch(acls) });
  return index;
}

/**
 * An index must never outlive its list's content. A change shows only by reading every ACL on every call, which is
 * what the index is there to spare, so a short list is checked and a long one frozen.
 */
function watch(acls: readonly Acl[]): () => boolean {
  if (acls.length > LONGEST_MUTABLE_LIST) {
    Object.freeze(acls).forEach(Object.freeze);
    return () => true;
  }
  const seen = acls.map((acl) => ({ acl, copy: { ...acl } }));
  return () =>
    acls.length === seen.length &&
    seen.every(({ acl, copy }, at) => acls[at] === acl && isSameAcl(acl, copy));
}

function isSameAcl(a: Acl, b: Acl): boolean {
  return (
    a.permission === b.permission &&
    a.operation === b.operation &&
    a.host === b.host &&
    a.principal === b.principal &&
    a.resourceName === b.resourceName &&
    a.resourceType === b.resourceType &&
    a.patternType === b.patternType
  );
}

/** The controller refuses any other (AclControlManager.validateNewAcl), so no authorizer ever holds it. */
export function isStorable({ principal, resourceName, host }: Acl): boolean {
  return principal.includes(':') && resourceName !== '' && host !== '';
}

function buildIndex(acls: readonly Acl[]): AclIndex {
  const index: AclIndex = { types: new Map(), rangeLengths: new Set() };
  for (const acl of acls.filter(isStorable)) {
    const type = entry(index.types, acl.resourceType, emptyTypeIndex);
    if (acl.patternType === 'PREFIXED')
      entry(type.prefixEnds, acl.resourceName.length, () => new Set()).add(acl.resourceName.slice(-1));
    const range = acl.host.includes('/') ? rangeBits(acl.host) : undefined;
    if (range) index.rangeLengths.add(range.length);
    const byPrincipal = entry(type[acl.patternType], acl.resourceName, () => new Map());
    const own = entry(byPrincipal, acl.principal, () => ({}));
    // A broken range is filed under a key that no host asks for: it matches nobody, yet closes its resource.
    const filed = listFor(own, acl.host.includes('/') ? `/${range ?? ''}` : acl.host, acl);
    if (!filed.some((other) => isSameAcl(other, acl))) filed.push(acl);
  }
  return index;
}

function listFor(own: PrincipalAcls, hostKey: string, first: Acl): Acl[] {
  if (hostKey === WILDCARD) {
    own.anyHost ??= [first];
    return own.anyHost;
  }
  own.byHost ??= new Map();
  return entry(own.byHost, hostKey, () => [first]);
}

function emptyTypeIndex(): TypeIndex {
  return { LITERAL: new Map(), PREFIXED: new Map(), prefixEnds: new Map() };
}

function entry<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const created = create();
  map.set(key, created);
  return created;
}
