import type { StarlightUserConfig } from '@astrojs/starlight/types';

type Group = NonNullable<StarlightUserConfig['sidebar']>[number];

function folder(label: string, directory: string): Group {
  return { label, items: [{ autogenerate: { directory: `content/${directory}` } }] };
}

/** Pages order themselves within a group by `sidebar.order` in their front matter. */
export const SIDEBAR: Group[] = [
  folder('Tools', 'tools'),
  folder('Start', 'guides/start'),
  folder('mTLS', 'guides/mtls'),
  folder('SASL', 'guides/sasl'),
  folder('ACLs', 'guides/acls'),
  folder('Operating', 'guides/operating'),
  folder('Other systems', 'guides/other-systems'),
  folder('Reference', 'reference'),
];
