import { groupBy } from '../../text/group-by.ts';
import { textOf } from '../../text/span.ts';
import type { Intent } from '../finding.ts';
import type { Config, Setting, YamlMap } from '../model.ts';
import { insertAfter } from '../readers/config.ts';
import { writeThrough } from '../readers/layers.ts';
import { columnOf, indentBefore, type Source } from '../readers/reading.ts';
import type { TextEdit } from '../spelling.ts';
import { inOrder } from './apply.ts';
import { editStep } from './edit-spelling.ts';
import { wholeEntry } from './remove.ts';

type Edits = readonly TextEdit[] | undefined;

/** The edits that carry out all the intents in the pasted format, or none if any of them cannot be written. */
export function toEdits(source: Source, intents: readonly Intent[]): TextEdit[] {
  const valueEdits = groupBy(
    intents.filter((intent) => intent.kind === 'edit-value'),
    ({ setting }) => setting,
  );
  const results = [
    ...intents.flatMap((intent) => (intent.kind === 'edit-value' ? [] : [carryOut(source, intent)])),
    ...[...valueEdits].map(([{ spelling }, own]) =>
      editStep(
        spelling,
        spelling.steps.length,
        own.map(({ span, text }) => ({ ...span, text })),
      ),
    ),
  ];
  const isInDump = intents.some(
    (intent) => 'setting' in intent && intent.setting.spelling.steps[0]?.layer.name === 'log',
  );
  if (isInDump || results.includes(undefined)) return [];
  return disentangled(source, inOrder(results.flatMap((edits) => edits ?? [])));
}

function carryOut(source: Source, intent: Exclude<Intent, { kind: 'edit-value' }>): Edits {
  switch (intent.kind) {
    case 'replace':
      return [{ ...intent.span, text: intent.text }];
    case 'remove':
      return [{ ...wholeEntry(source.text, intent.setting), text: '' }];
    case 'set':
      return set(source, intent.config, intent.key, intent.value);
    case 'rename':
      return rename(source, intent.config, intent.setting, intent.key);
    case 'copy':
      return copy(source, intent.config, intent.setting, intent.key);
    case 'add-yaml':
      return addYaml(source, intent.map, intent.lines);
  }
}

function set(source: Source, { settings, dialect }: Config, key: string, value: string): Edits {
  const spelling = settings.get(key)?.spelling;
  if (!spelling) return add(dialect.add(key, value));
  const written = writeThrough(
    spelling.steps.map(({ layer }) => layer),
    value,
  );
  const needsSpace =
    spelling.steps.some(({ layer }) => layer.name === 'YAML') && source.text[spelling.span.start - 1] === ':';
  return written === undefined
    ? undefined
    : [{ ...spelling.span, text: needsSpace ? ` ${written}` : written }];
}

function add(edit: TextEdit | undefined): Edits {
  return edit && [edit];
}

function rename(source: Source, config: Config, setting: Setting, key: string): Edits {
  const name = config.dialect.spellKey?.(key);
  if (name !== undefined) return [{ ...setting.keySpan, text: name }];
  const added = addAgain(config, setting, key);
  return added && [...added, { ...wholeEntry(source.text, setting), text: '' }];
}

function copy(source: Source, config: Config, setting: Setting, key: string): Edits {
  const name = config.dialect.spellKey?.(key);
  if (name === undefined || setting.separator === '') return addAgain(config, setting, key);
  const { span, keySpan } = setting;
  const text =
    textOf(source.text, { start: span.start, end: keySpan.start }) +
    name +
    textOf(source.text, { start: keySpan.end, end: span.end });
  return [insertAfter(source, setting, text)];
}

/** Only a value that is wholly known can be written anew. */
function addAgain({ dialect }: Config, { certainty, value }: Setting, key: string): Edits {
  return certainty === 'known' ? add(dialect.add(key, value)) : undefined;
}

function addYaml(source: Source, { span, isFlow }: YamlMap, lines: readonly string[]): Edits {
  const separator = source.lineBreak + ' '.repeat(columnOf(source.text, span.start));
  return isFlow ? undefined : [insertAfter(source, { span, separator }, lines.join(separator))];
}

/** An entry that is added after one that is removed takes its place. Edits that still overlap cannot be applied. */
function disentangled({ text, lineBreak }: Source, edits: readonly TextEdit[]): TextEdit[] {
  const result: TextEdit[] = [];
  for (const edit of edits) {
    const last = result.at(-1);
    const isAddition = edit.start === edit.end && edit.text.startsWith(lineBreak);
    const tookLine =
      last && (last.text === '' || last.text.endsWith(lineBreak)) && indentBefore(text, last.start) === '';
    if (isAddition && tookLine && edit.start <= last.end) {
      result[result.length - 1] = {
        ...last,
        text: last.text + edit.text.slice(lineBreak.length) + lineBreak,
      };
    } else if (last && edit.start < last.end) return [];
    else result.push(edit);
  }
  return result;
}
