import type { VNode } from 'preact';
import { TextField } from '../../../../ui/fields/TextField.tsx';
import type { Editing } from '../editing.ts';

export function PrincipalField({
  scenario,
  edit,
  hideLabel,
}: Editing & { readonly hideLabel?: boolean }): VNode {
  return (
    <TextField
      label="Principal"
      value={scenario.principal}
      onChange={(principal) => edit({ principal })}
      hideLabel={hideLabel}
    />
  );
}
