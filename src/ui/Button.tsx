import type { ButtonHTMLAttributes, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './button.css';

interface ButtonProps extends Omit<ButtonHTMLAttributes, 'class' | 'type'> {
  readonly look?: 'plain' | 'primary' | 'quiet';
}

export function Button({ look = 'plain', ...attributes }: ButtonProps): VNode {
  return <button type="button" class="lab-button" data-look={look} {...attributes} />;
}

interface CopyButtonProps {
  /** A function is called only at the click. */
  readonly text: string | (() => string | Promise<string>);
  readonly label?: string;
  /** Tells one Copy button from another for a screen reader. */
  readonly what?: string;
}

const CONFIRMATION_MS = 2000;

export function CopyButton({ text, label = 'Copy', what }: CopyButtonProps): VNode {
  const [outcome, setOutcome] = useState<'Copied' | 'Could not copy'>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(typeof text === 'string' ? text : await text());
      setOutcome('Copied');
    } catch {
      setOutcome('Could not copy');
    }
  }

  return (
    <Button onClick={copy} aria-live="polite">
      {outcome ?? label}
      {what && <span class="sr-only"> {what}</span>}
    </Button>
  );
}
