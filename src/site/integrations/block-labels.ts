import type { MdastPluginDefinition } from 'satteri';
import { type BlockRole, blockRole } from '../guides/block-role.ts';

/** Refuses a guide's code block that does not say how it is proven, and tells the reader what each one is for. */
export function blockLabels(): MdastPluginDefinition {
  return {
    name: 'block-labels',
    code(node, context) {
      if (node.lang === 'mermaid' || !context.fileURL?.pathname.includes('/content/guides/')) return;
      const title = titleOf(blockRole(node.meta));
      if (title) context.setField(node, 'meta', `${node.meta} title="${title}"`);
    },
  };
}

function titleOf(role: BlockRole): string | undefined {
  switch (role.kind) {
    case 'run':
      return undefined;
    case 'output':
      return 'Output';
    case 'save':
      return `Save as ${role.file}`;
    case 'append':
      return `Add to ${role.file}`;
    case 'mistake':
      return 'Wrong on purpose';
    case 'untested':
      return `Untested: ${role.reason}`;
  }
}
