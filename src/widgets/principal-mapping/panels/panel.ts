import type { PastedName } from '../../../core/certificate/subject.ts';
import type { MappingInput } from '../../../core/principal/link.ts';
import type { RuleSource } from '../../../core/principal/rule-source/read.ts';

/** What each of the folded panels is given. */
export interface PanelProps {
  readonly input: MappingInput;
  readonly update: (changes: Partial<MappingInput>) => void;
  readonly source: RuleSource;
  readonly names: readonly PastedName[];
}
