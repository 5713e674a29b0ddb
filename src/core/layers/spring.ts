import { type Decoded, decodeMatches } from './decoded.ts';
import { type Encoded, encoded, refused } from './encoded.ts';

/** Keeps Spring from resolving `${…}` in a value. The backslash needs Spring Boot 3.4 or later. */
export function encodeSpringValue(value: string): Encoded {
  const opening = value.indexOf('${');
  const isSimple = opening < 0 || !/[{}]/.test(value.slice(opening).replace(/\$\{[^{}]*\}/g, ''));
  if (isSimple) return encoded(value.replaceAll('${', () => '\\${'));
  return value.includes('}', opening)
    ? refused('Spring has no dependable escape for ${ with further braces after it.')
    : encoded(value);
}

export function decodeSpringValue(text: string): Decoded {
  return decodeMatches(text, /\\?\$\{(?:[^{}]|\{[^{}]*\})*\}/g, ([written]) =>
    written.startsWith('\\') ? { text: written.slice(1) } : { text: written, kind: 'variable' },
  );
}
