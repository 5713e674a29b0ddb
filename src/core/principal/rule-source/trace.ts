import { mapKerberosName } from '../kerberos/map.ts';
import type { Mapping, Note } from '../mapping.ts';
import { mapCertificateName } from '../ssl/map.ts';
import { noteInSource, type RuleSource } from './read.ts';

/** Maps a name by rules as they are written. The notes, and any fault of syntax among them, point into that text. */
export function traceName(source: RuleSource, realm: string, name: string): Mapping {
  const mapping =
    source.kind === 'ssl'
      ? mapCertificateName(source.rules, name)
      : mapKerberosName(source.rules, realm, name);
  return {
    ...mapping,
    notes: [...faultOf(mapping), ...mapping.notes].map((note) => noteInSource(source, note)),
  };
}

function faultOf(mapping: Mapping): Note[] {
  return mapping.outcome === 'invalid-rules'
    ? [{ id: mapping.outcome, severity: 'error', ...mapping.span, message: mapping.message }]
    : [];
}
