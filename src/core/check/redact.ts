import { readEncodedFiles } from './encoded-files.ts';
import type { Format } from './formats.ts';
import { isTooLarge } from './limits.ts';
import { readPaste } from './readers/paste.ts';
import { findSecrets } from './secrets/find.ts';
import { mask, repeatsOf } from './secrets/mask.ts';

/** The text with everything hidden that may be a secret, line for line. Text past the size limit gives nothing. */
export async function redact(text: string, format?: Format): Promise<string> {
  if (isTooLarge(text)) return '';
  const paste = await readPaste(text, format);
  const { spans, values } = findSecrets(paste, await readEncodedFiles(paste));
  return mask(text, [...spans, ...repeatsOf(values, text)]);
}
