import type { VNode } from 'preact';
import { Field, type FieldProps, useEarlyTyping } from '../../ui/fields/Field.tsx';

interface SliderProps extends Pick<FieldProps<number>, 'label' | 'hint' | 'value' | 'onChange'> {
  /** The values that it stops at, rising. */
  readonly stops: readonly number[];
  readonly inWords?: (value: number) => string;
}

export function Slider({ stops, value, onChange, inWords = String, ...frame }: SliderProps): VNode {
  const moveTo = (position: string): void => onChange(stops[Number(position)] ?? value);
  const position = String(stops.indexOf(value));
  const input = useEarlyTyping<HTMLInputElement>(moveTo, position);
  return (
    <Field {...frame} actions={<span aria-hidden="true">{inWords(value)}</span>}>
      {(attributes) => (
        <input
          {...attributes}
          ref={input}
          type="range"
          class="timeline-slider"
          autocomplete="off"
          max={stops.length - 1}
          value={position}
          aria-valuetext={inWords(value)}
          onInput={(event) => moveTo(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
