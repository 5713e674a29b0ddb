import { type editor, type IDisposable, languages, Range } from 'monaco-editor/editor';
import type { Span } from '../../core/text/span.ts';
import type { EditorLanguage } from './language.ts';

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Gives one model its hover help and completions. Monaco asks every provider about every editor on the page. */
export function teach(model: editor.ITextModel, language: EditorLanguage): IDisposable[] {
  return [
    languages.registerHoverProvider(model.getLanguageId(), {
      provideHover(asked, position) {
        const hover = asked === model && language.hover?.(model.getValue(), model.getOffsetAt(position));
        return hover
          ? { range: rangeOf(model, hover), contents: [{ value: asMarkdown(hover.help) }] }
          : undefined;
      },
    }),
    languages.registerCompletionItemProvider(model.getLanguageId(), {
      triggerCharacters: ['.', '='],
      provideCompletionItems(asked, position) {
        const found = asked === model && language.complete?.(model.getValue(), model.getOffsetAt(position));
        if (!found) return undefined;
        return {
          suggestions: found.items.map(({ text, help }) => ({
            label: text,
            insertText: text,
            documentation: { value: asMarkdown(help) },
            kind: languages.CompletionItemKind.Property,
            range: rangeOf(model, found),
          })),
        };
      },
    }),
  ];
}

/** Help may quote the reader's text, which must not turn into a link or an image. Backticks still mark code. */
function asMarkdown(help: string): string {
  return help.replace(/`[^`\n]+`|[!-/:-@[-`{-~]/g, (match) => (match.length > 1 ? match : `\\${match}`));
}
