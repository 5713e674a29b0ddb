import type { SecretHolding } from './model.ts';
import type { Line, Output } from './output.ts';
import { type Secret, secretPath, secretVariable } from './secrets.ts';
import { shellWord } from './shell-word.ts';

const HISTORY =
  'A shell keeps what you paste in its history. In production, let your secret store supply these values.';

/** The step that puts `secrets` where a config refers to them. There is none where the config holds them itself. */
export function storeSecrets(
  holding: SecretHolding,
  secrets: readonly Secret[],
  notes: readonly string[] = [],
): Output[] {
  if (holding.heldIn === 'config' || secrets.length === 0) return [];
  const step = {
    name: 'store-secrets.sh',
    kind: 'commands',
    language: 'shell',
    notes: [...notes, HISTORY],
  } as const;
  return holding.heldIn === 'environment'
    ? [{ ...step, title: 'Set the secrets', lines: secrets.map(exportLine) }]
    : [{ ...step, title: 'Store the secrets', lines: fileLines(holding.directory, secrets) }];
}

function exportLine({ name, value }: Secret): Line {
  return {
    text: `export ${secretVariable(name)}=${shellWord(value)}`,
    explanation: 'Lasts for this shell, so start the program from it.',
  };
}

function fileLines(directory: string, secrets: readonly Secret[]): Line[] {
  return [
    { text: `mkdir -p -- ${shellWord(directory)}`, explanation: 'The folder that the config refers to.' },
    ...secrets.map(({ name, value }) => ({
      text: `(umask 077; printf %s ${shellWord(value)} > ${shellWord(secretPath(directory, name))})`,
      explanation:
        'Only you can read the file. `echo` would add a newline, which would count as part of the secret.',
    })),
  ];
}
