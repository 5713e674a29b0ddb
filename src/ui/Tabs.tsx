import type { ComponentChildren, TargetedKeyboardEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Option } from './fields/option.ts';
import './panels.css';

interface TabsProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** The chosen tab's panel. */
  readonly children: ComponentChildren;
}

export function Tabs<Value extends string>({
  label,
  options,
  value,
  onChange,
  children,
}: TabsProps<Value>): VNode {
  const id = useId();
  const chosen = options.findIndex((option) => option.value === value);

  function moveByKey(event: TargetedKeyboardEvent<HTMLElement>): void {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: chosen - 1,
      ArrowRight: chosen + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const tab = [...event.currentTarget.querySelectorAll('button')].at(target % options.length);
    tab?.focus();
    tab?.click();
  }

  return (
    <div class="lab-stack">
      <div class="lab-tabs" role="tablist" aria-label={label} onKeyDown={moveByKey}>
        {options.map((option, index) => (
          <button
            key={option.value}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
      <div class="lab-stack" role="tabpanel" id={id} aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </div>
  );
}
