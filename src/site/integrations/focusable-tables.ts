import type { HastPluginDefinition } from 'satteri';

/** A Markdown table scrolls sideways where it does not fit, and the keyboard can scroll only what it can focus. */
export function focusableTables(): HastPluginDefinition {
  return {
    name: 'focusable-tables',
    element: { filter: ['table'], visit: (table, context) => context.setProperty(table, 'tabindex', '0') },
  };
}
