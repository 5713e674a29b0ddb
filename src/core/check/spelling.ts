import type { Decoded } from '../layers/decoded.ts';
import type { Encoder } from '../layers/encoded.ts';
import type { Span } from '../text/span.ts';

export type LayerName =
  | 'YAML'
  | 'Compose'
  | '.env'
  | 'shell'
  | '.properties'
  | 'kcat'
  | 'Spring'
  | 'base64'
  | 'Kubernetes'
  | 'string literal'
  | 'assignment'
  | 'trim';

/** One step between the pasted text and the program. */
export interface Layer {
  readonly name: LayerName;
  readonly decode: (text: string) => Decoded;
  readonly encode: Encoder;
  /** The ways to spell a piece inside a value. Which one is right depends on the quotes around it. */
  readonly escape: (piece: string) => readonly string[];
}

/** How a value is written: the stretch of the paste that holds it, and each decoding of it, outermost first. */
export interface Spelling {
  readonly span: Span;
  readonly written: string;
  readonly steps: readonly { readonly layer: Layer; readonly input: string; readonly output: Decoded }[];
}

/** Replaces a stretch of the paste. */
export interface TextEdit extends Span {
  readonly text: string;
}

/** How one config takes a new setting. Either gives nothing where the format has no way to write it. */
export interface Dialect {
  /** What to write in place of a setting's `keySpan` so that it sets `key`. Absent where keys nest. */
  readonly spellKey?: (key: string) => string | undefined;
  readonly add: (key: string, value: string) => TextEdit | undefined;
}
