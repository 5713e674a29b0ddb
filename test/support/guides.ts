import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mdxToMdast } from 'satteri';
import { parse } from 'yaml';
import { blockRole } from '../../src/site/guides/block-role.ts';
import { ROOT } from './paths.ts';

/** Every guide, with its code blocks and its `<Cluster>` and `<Example>` tags in reading order. */
export function readGuides() {
  return globSync('guides/**/*.mdx', { cwd: join(ROOT, 'content') })
    .sort()
    .map((file) => {
      const source = readFileSync(join(ROOT, 'content', file), 'utf8');
      const { examples } = parse(/^---\n(.*?)\n---\n/s.exec(source)[1]);
      return { id: file.replace(/\.mdx$/, ''), examples, parts: partsOf(mdxToMdast(source)) };
    });
}

export type Guide = ReturnType<typeof readGuides>[number];

function partsOf(node) {
  if (node.type === 'code') {
    return node.lang === 'mermaid' ? [] : [{ ...blockRole(node.meta), text: `${node.value}\n` }];
  }
  if (node.name === 'Cluster' || node.name === 'Example') {
    return [
      {
        kind: node.name,
        ...Object.fromEntries(node.attributes.map(({ name, value }) => [name, value ?? true])),
      },
    ];
  }
  return (node.children ?? []).flatMap(partsOf);
}
