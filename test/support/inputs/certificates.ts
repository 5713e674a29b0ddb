import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';

export const certificateSample = (name: string) =>
  readFileSync(join(ROOT, 'test/samples/certificates', name), 'utf8');

export const newKey = () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;

export const newKeyPem = () => newKey().export({ type: 'pkcs8', format: 'pem' }) as string;

export const derOf = (pem: string) => Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64');

/** A Secret as `kubectl get secret -o yaml` prints it. */
export function secretYaml(data: Record<string, string | Buffer>) {
  const lines = Object.entries(data).map(
    ([key, value]) => `  ${key}: ${Buffer.from(value).toString('base64')}`,
  );
  return ['apiVersion: v1', 'data:', ...lines, 'kind: Secret', 'metadata:', '  name: billing', ''].join('\n');
}

export function der(tag: number, ...parts: Uint8Array[]) {
  const content = Buffer.concat(parts);
  const { length } = content;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...size]), content]);
}

const hex = (text: string) => Buffer.from(text, 'hex');
const ED25519 = hex('300506032b6570');

/** A well-formed certificate around any `subject`, given in DER. Its signature is zeros: naming never checks it. */
export function certificateFor(subject: Uint8Array) {
  const issuer = der(0x30, der(0x31, der(0x30, hex('0603550403'), der(0x0c, Buffer.from('Test CA')))));
  const validity = der(
    0x30,
    der(0x17, Buffer.from('200101000000Z')),
    der(0x18, Buffer.from('21200101000000Z')),
  );
  const key = der(0x30, ED25519, der(0x03, Buffer.alloc(33)));
  const signed = der(0x30, hex('a003020102020101'), ED25519, issuer, validity, subject, key);
  const body = der(0x30, signed, ED25519, der(0x03, Buffer.alloc(65))).toString('base64');
  return `-----BEGIN CERTIFICATE-----\n${body.replace(/.{1,64}/g, '$&\n')}-----END CERTIFICATE-----\n`;
}
