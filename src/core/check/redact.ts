import { readEncodedFiles } from './encoded-files.ts';
import type { Format } from './formats.ts';
import { readPaste } from './readers/paste.ts';
import { findSecrets } from './secrets/find.ts';
import { mask, repeatsOf } from './secrets/mask.ts';
import { whyUnreadable } from './unreadable.ts';

/** The text with everything hidden that may be a secret, line for line. Text that cannot be read gives nothing. */
export async function redact(text: string, format?: Format): Promise<string> {
  if (whyUnreadable(text)) return '';
  const paste = await readPaste(text, format);
  const { spans, values } = findSecrets(paste, await readEncodedFiles(paste));
  return mask(text, [...spans, ...repeatsOf(values, text)]);
}
