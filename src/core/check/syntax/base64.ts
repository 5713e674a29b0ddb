import type { Problem } from '../finding.ts';
import type { Config, Setting } from '../model.ts';
import { BASE64 } from '../readers/layers.ts';
import { isSecretName } from '../secrets/names.ts';

const LIKELY_TEXT = /^[A-Za-z\d][\w!#$%&*+./@-]+\n?$/;

/** Faults in the entries of a Kubernetes Secret. */
export function secretProblems(setting: Setting, { format }: Config): Problem[] {
  const { spelling, value, key } = setting;
  if (format !== 'kubernetes' || !setting.isSecret || setting.isFile) return [];
  const base64 = spelling.steps.find(({ layer }) => layer.name === 'base64');
  const changes = spelling.steps.flatMap(({ output }) => output.changes);
  if (changes.some(({ kind }) => kind === 'variable')) return [];
  if (base64?.output.changes.some(({ kind }) => kind === 'malformed')) {
    return [
      {
        id: 'secret-not-base64',
        severity: 'error',
        at: setting,
        message: `Values under \`data\` must be base64, and \`${key}\` is not.`,
        kafkaSays: 'illegal base64 data at input byte …',
        remedy: {
          title: 'Encode the value',
          intents: [{ kind: 'edit-value', setting, span: { start: 0, end: value.length }, text: value }],
        },
      },
    ];
  }
  // A file, such as a certificate, rightly ends in a line break, and JAAS skips one.
  const ending = /^[^\r\n]+(\r?\n)$/.exec(value)?.[1];
  if (
    ending === undefined ||
    setting.jaas ||
    /\.(?:json|properties|conf)$/.test(key) ||
    value.includes('\ufffd')
  )
    return [];
  const span = { start: value.length - ending.length, end: value.length };
  const cause = base64 ? 'as when `echo` without `-n` is piped to `base64`' : 'which a `|` block keeps';
  return [
    {
      id: 'secret-trailing-newline',
      severity: isSecretName(key) ? 'error' : 'warning',
      at: setting,
      message: `\`${key}\` ends in a line break, ${cause}. The newline counts as part of the secret.`,
      remedy: {
        title: 'Remove the trailing newline',
        intents: [{ kind: 'edit-value', setting, span, text: '' }],
      },
    },
  ];
}

/** A password that was copied from a Secret's `data` without being decoded. */
export function stillEncodedProblems(setting: Setting): Problem[] {
  const { jaas, value } = setting;
  const passwords =
    jaas?.outcome === 'parsed'
      ? jaas.entries.filter(({ name }) => name === 'password').map((option) => option.value)
      : /password$/i.test(setting.key)
        ? [value]
        : [];
  return passwords.filter(isEncodedText).map((password) => {
    const start = value.lastIndexOf(password);
    const text = BASE64.decode(password).value.trimEnd();
    return {
      id: 'password-still-base64',
      severity: 'warning',
      at: setting,
      message: `The password in \`${setting.key}\` is base64 for readable text. If it was copied from a Secret's \`data\`, it must be decoded first.`,
      remedy: {
        title: 'Use the decoded password',
        intents:
          start < 0
            ? []
            : [{ kind: 'edit-value', setting, span: { start, end: start + password.length }, text }],
      },
    };
  });
}

/** Random letters rarely decode to text, but short ones do often enough that they need their padding to count. */
function isEncodedText(password: string): boolean {
  const { value, changes } = BASE64.decode(password);
  return (
    changes.length === 0 &&
    value !== password &&
    LIKELY_TEXT.test(value) &&
    (password.endsWith('=') || password.length >= 12)
  );
}
