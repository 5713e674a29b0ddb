import type { ToolName } from '../../core/share/link.ts';
import { siteUrl } from '../site-url.ts';

/** The address of a tool's own page, opened on the state in `fragment` if there is one. */
export function toolUrl(tool: ToolName, fragment?: string): string {
  return siteUrl(`/tools/${tool}/${fragment ? `#${fragment}` : ''}`);
}
