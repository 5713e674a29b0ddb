import { matchAt } from '../../text/lines.ts';
import { type Span, textOf } from '../../text/span.ts';
import { columnOf, restOfLine } from '../readers/reading.ts';
import { isSecretName } from './names.ts';

/** Each has the secret as its last group, at the end of the match. */
const SHAPES = [
  /-----BEGIN [A-Z ]*PRIVATE KEY-----((?:(?!-----END)[\s\S])*)/g,
  /\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/g,
  /(\$2[aby]?\$\$?\d\d\$\$?[./\w]{20,})/g,
  /:\/\/[^\s:/@]{1,200}:([^\s/]{1,500})(?=@)/g,
  /\b(?:Bearer|Basic) ([\w+/=.~-]{8,})/g,
  /(?:Value not specified for key|Invalid login module control flag) (?:'|\\u0027)(?!(?:null|password|username|;)(?:'|\\u0027) in JAAS)(.{0,500}(?=(?:'|\\u0027) in JAAS)|.*)/g,
  /expected \[[^\]\r\n]{1,20}\], found \[(?!null\])(.{0,500})(?=\])/g,
  /(?:^|\s)(?:-u|--user) +[^\s:]{1,200}:(\S+)/g,
];

// `name=`, `name: `, `"name", `, `name => `, `--name `, `name("`, `NAME_CONFIG, `, `name" value=` and `<name>`.
const NAMED =
  /(?<![\w.-])(-{0,2})([A-Za-z][\w.@-]*)(?:\\?["']\]?[ \t]*(?:=>|[=:,])|[ \t]*(?:=>|:=|=|:(?!\/\/))|\((?=["'])|(?<=(?:^|\s)-[\w-]+)[ \t]|(?<=[._]password|_PASSWORD)[ \t]|(?<=password) (?=")|(?<=_CONFIG),|" value=|(?:<\/name>\s{0,80}<value)?>(?=[^<\r\n]{1,500}<\/))[ \t]*/g;
/** Its keys are judged one by one. */
const FLOW_MAP = /\{ ?"?[a-z][\w.-]*"?: /y;
const NOTHING_TO_HIDE = /^(?:null|\[hidden\]|[{[]|)$/;

/** Secrets in text that no reader understood. A value's end is unknown there, so the rest of its line goes too. */
export function secretsByPattern(text: string, isUnderstood: (span: Span) => boolean = () => false): Span[] {
  const shaped = SHAPES.flatMap((shape) =>
    Array.from(text.matchAll(shape), ({ 0: whole, 1: secret = '', index }) => ({
      start: index + whole.length - secret.length,
      end: index + whole.length,
    })),
  );
  const named: Span[] = [];
  const pattern = new RegExp(NAMED);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const name = { start: match.index, end: pattern.lastIndex };
    if (!isSecretName(match[2] ?? '') || isUnderstood(name) || isProse(text, match)) continue;
    if (matchAt(FLOW_MAP, text, name.end)) continue;
    const value = valueAfter(text, name);
    if (!NOTHING_TO_HIDE.test(text.slice(value.start, value.end).trim())) named.push(value);
    pattern.lastIndex = value.end;
  }
  return [...shaped, ...named, ...kubernetesValues(text, isUnderstood)];
}

/** A class or a stack frame, such as `(JaasConfig.java:116)` or `TokenException: …`. */
function isProse(text: string, { 0: written, 2: name = '', index }: RegExpExecArray): boolean {
  return (
    /\.(?:java|scala|go|py|js)$|(?:Exception|Error)$/.test(name) ||
    (/^(?:credentials|token)$/.test(name) &&
      written.includes(':') &&
      /\w $/.test(text.slice(Math.max(0, index - 2), index)))
  );
}

/** To the end of the line, and on through lines that a backslash or a YAML block joins to it. */
function valueAfter(text: string, name: Span): Span {
  const line = restOfLine(text, name.end);
  if (!/^(?:[|>][+-]?)?\s*$/.test(line)) {
    return {
      start: name.end,
      end: name.end + matchAt(/(?:[^\r\n]*\\[ \t]*\r?\n)*[^\r\n]*/y, text, name.end).length,
    };
  }
  const start = name.end + line.length;
  // The keys of a nested map are judged one by one.
  const isYamlKey =
    textOf(text, name).includes(':') && (line.trim() !== '' || !matchAt(/\s+[\w.-]+:(?:\s|$)/y, text, start));
  const deeper = new RegExp(String.raw`(?:\r?\n[ \t]{${columnOf(text, name.start) + 1},}[^\r\n]*)*`, 'y');
  const block = isYamlKey ? matchAt(deeper, text, start) : '';
  return { start, end: start + block.length };
}

/** `name: X_PASSWORD` with `value:` on the next line. */
function kubernetesValues(text: string, isUnderstood: (span: Span) => boolean): Span[] {
  return [...text.matchAll(/name: *["']?([\w.-]+)["']?\s+value: *([^\r\n]+)/g)].flatMap(
    ({ 0: whole, 1: name = '', 2: value = '', index }) => {
      const span = { start: index + whole.length - value.length, end: index + whole.length };
      return isSecretName(name) && !isUnderstood(span) ? [span] : [];
    },
  );
}
