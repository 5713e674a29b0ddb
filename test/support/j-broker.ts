/** `allow a produce topic x`; a name that ends in `…` is a prefix. */
export function entryOf(text: string) {
  const [permission, principal, operation, resourceType, name] = text.split(' ');
  const prefix = name.endsWith('…');
  const resourceName = prefix ? name.slice(0, -1) : name;
  return { principal, resourceType, resourceName, prefix, operation, allow: permission === 'allow' };
}

/** Principal `a` calls, under `mtls`. `call` is an RPC and a name. */
export function scenarioOf(entries: string[], call = 'Produce x', overrides = {}) {
  const [rpc, resourceName = ''] = call.split(' ');
  const settings = { authMode: 'mtls', superUsers: '', entries: entries.map(entryOf) };
  return { ...settings, principal: 'a', rpc, resourceName, ...overrides };
}
