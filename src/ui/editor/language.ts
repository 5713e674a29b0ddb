import type { Span } from '../../core/text/span.ts';

export interface EditorToken extends Span {
  readonly kind: 'keyword' | 'name' | 'string' | 'escape' | 'operator' | 'comment';
}

interface Completions extends Span {
  /** Each replaces the span. */
  readonly items: readonly { readonly text: string; readonly help: string }[];
}

/** What a tool teaches the editor. Offsets count UTF-16 units in the whole text. */
export interface EditorLanguage {
  tokens?(text: string): readonly EditorToken[];
  hover?(text: string, offset: number): (Span & { readonly help: string }) | undefined;
  complete?(text: string, offset: number): Completions | undefined;
}
