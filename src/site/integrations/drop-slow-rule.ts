import type { ViteUserConfig } from 'astro';

type PostCssOptions = Exclude<NonNullable<ViteUserConfig['css']>['postcss'], string | undefined>;

/**
 * Starlight spaces list items that end in a script with a `:has()` that can match any element. Chromium then restyles
 * the whole article whenever a tool adds a node, which costs 4 ms a keystroke. Our lists hold no scripts.
 */
export const DROP_SLOW_RULE: PostCssOptions = {
  plugins: [
    {
      postcssPlugin: 'drop-slow-rule',
      Rule(rule) {
        if (/:has\(~\s*script/.test(rule.selector)) rule.remove();
      },
    },
  ],
};
