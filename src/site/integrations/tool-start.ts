import type { AstroIntegration } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:engaged'?: boolean;
  }
}

/** When a guide's tools start, and what becomes of text typed into any tool before it has. */
export function toolStart(): AstroIntegration {
  return {
    name: 'tool-start',
    hooks: {
      'astro:config:setup': ({ addClientDirective, injectScript }) => {
        addClientDirective({ name: 'engaged', entrypoint: './src/site/client-engaged.ts' });
        injectScript('page', "import '/src/site/early-edits.ts';");
      },
    },
  };
}
