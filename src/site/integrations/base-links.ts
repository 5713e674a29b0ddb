import type { MdastPluginDefinition } from 'satteri';

/** Markdown links such as `/tools/scram/` do not get Astro's `base` by themselves. */
export function baseLinks(base: string): MdastPluginDefinition {
  const prefix = base.replace(/^\/?/, '/').replace(/\/$/, '');
  return {
    name: 'base-links',
    link(node, context) {
      if (/^\/(?!\/)/.test(node.url)) context.setField(node, 'url', prefix + node.url);
    },
  };
}
