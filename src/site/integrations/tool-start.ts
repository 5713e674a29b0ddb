import type { AstroIntegration } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:eager'?: boolean;
    'client:engaged'?: boolean;
  }
}

/** When tools start, and what becomes of text typed into any tool before it has. */
export function toolStart(): AstroIntegration {
  return {
    name: 'tool-start',
    hooks: {
      'astro:config:setup': ({ addClientDirective, injectScript }) => {
        addClientDirective({ name: 'eager', entrypoint: './src/site/client-eager.ts' });
        addClientDirective({ name: 'engaged', entrypoint: './src/site/client-engaged.ts' });
        injectScript('page', "import '/src/site/early-edits.ts';");
      },
    },
  };
}
