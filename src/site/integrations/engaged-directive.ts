import type { AstroIntegration } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:engaged'?: boolean;
  }
}

export function engagedDirective(): AstroIntegration {
  return {
    name: 'engaged-directive',
    hooks: {
      'astro:config:setup': ({ addClientDirective }) =>
        addClientDirective({ name: 'engaged', entrypoint: './src/site/client-engaged.ts' }),
    },
  };
}
