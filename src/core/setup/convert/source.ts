import type { Config, PastedJaasSection } from '../../check/model.ts';
import { parseJaas } from '../../jaas/inline.ts';
import type { JaasModule } from '../../jaas/module.ts';
import { JAAS_KEY } from '../clients/java/sasl.ts';
import type { Draft, FieldName } from '../form/draft.ts';

/** Never holds a value, which could be a secret. */
export interface NotCarried {
  /** The setting, or the JAAS option, by name. */
  readonly key: string;
  readonly line: number;
  readonly reason: string;
}

interface Item {
  readonly line: number;
  /** Absent where the paste does not show it. */
  readonly value: string | undefined;
}

/** Names a JAAS option among the settings. */
export const JAAS = 'JAAS option ';

const NO_FIELD = 'The generator has no field for it. Add it by hand if the new client has such a setting.';
const NOT_SHOWN = 'The text has a reference or a stand-in here, not the value. Type it into the form.';

/** Moves a pasted client's settings into a draft, and accounts for each one that does not get there. */
export class Source {
  readonly isJava: boolean;
  readonly loginModule: string | undefined;
  readonly #line: number;
  readonly #items = new Map<string, Item>();
  readonly #handled = new Set<string>();
  readonly #draft: { [Name in FieldName]?: string } = {};
  readonly #origins = new Map<FieldName, string>();
  readonly #left: NotCarried[] = [];

  constructor(config: Config, sections: readonly PastedJaasSection[]) {
    this.isJava = config.family === 'java';
    this.#line = config.line;
    for (const { key, value, certainty, line } of config.settings.values()) {
      const workerKey = /^(?:producer|consumer|admin)\.(.+)/.exec(key)?.[1];
      if (workerKey !== undefined && config.settings.get(workerKey)?.value === value) continue;
      this.#items.set(key, { line, value: certainty === 'known' ? value : undefined });
    }
    const login = loginOf(config, sections);
    this.loginModule = login?.loginModule;
    if (!login && this.has(JAAS_KEY))
      this.leave(JAAS_KEY, 'Its text could not be read. Type the login into the form.');
    this.skip(JAAS_KEY);
    for (const [name, value] of login?.options ?? []) {
      const isShown = login?.isKnown || !/\$[{A-Za-z_]/.test(value);
      this.#items.set(JAAS + name, { line: login?.line ?? config.line, value: isShown ? value : undefined });
    }
  }

  get draft(): Draft {
    return this.#draft;
  }

  keys(): string[] {
    return [...this.#items.keys()];
  }

  has(...keys: readonly string[]): boolean {
    return keys.some((key) => this.#items.has(key));
  }

  /** The value under the first of these names that is set. It then counts as dealt with. */
  take(...keys: readonly string[]): string | undefined {
    const key = keys.find((each) => this.has(each));
    if (key === undefined) return undefined;
    const value = this.#items.get(key)?.value;
    if (value === undefined) this.leave(key, NOT_SHOWN);
    this.skip(key);
    return value;
  }

  carry(field: FieldName, ...keys: readonly string[]): void {
    this.set(
      field,
      this.take(...keys),
      keys.find((key) => this.has(key)),
    );
  }

  set(field: FieldName, value: string | undefined, fromKey?: string): void {
    if (value === undefined) return;
    this.#draft[field] = value;
    if (fromKey !== undefined) this.#origins.set(field, fromKey);
  }

  /** For settings that every renderer writes by itself. */
  skip(...keys: readonly string[]): void {
    for (const key of keys) this.#handled.add(key);
  }

  leave(key: string, reason: string): void {
    if (this.#handled.has(key)) return;
    this.skip(key);
    this.remark(key, reason);
  }

  remark(key: string, reason: string): void {
    this.#left.push({ key, line: this.#items.get(key)?.line ?? this.#line, reason });
  }

  /** `fieldsInUse` are those that the form shows for this draft: a value in any other goes nowhere. */
  notCarried(fieldsInUse: readonly FieldName[]): NotCarried[] {
    for (const key of this.keys()) this.leave(key, NO_FIELD);
    for (const [field, key] of this.#origins) {
      if (!fieldsInUse.includes(field))
        this.remark(key, 'This login does not use it, or the service settles it.');
    }
    return this.#left.toSorted((one, other) => one.line - other.line);
  }
}

type FoundLogin = Pick<JaasModule, 'loginModule' | 'options'> & {
  readonly line: number;
  readonly isKnown: boolean;
};

/** JaasContext.loadClientContext: the setting wins over the file. */
function loginOf(config: Config, sections: readonly PastedJaasSection[]): FoundLogin | undefined {
  const setting = config.settings.get(JAAS_KEY);
  if (!setting) {
    const module = sections.find(({ name }) => name === 'KafkaClient')?.modules[0];
    return module && { ...module, isKnown: false };
  }
  const parsed = parseJaas(setting.value);
  const isKnown = setting.certainty === 'known';
  return parsed.outcome === 'parsed' ? { ...parsed, line: setting.line, isKnown } : undefined;
}
