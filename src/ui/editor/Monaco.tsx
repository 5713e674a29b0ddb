import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { EditorLanguage } from './language.ts';
import type { EditorProps } from './MarkedTextArea.tsx';
import { type MonacoSession, startMonaco } from './monaco-session.ts';

interface MonacoProps extends EditorProps {
  readonly label: string;
  readonly language: EditorLanguage;
}

export function Monaco({ label, language, value, onChange, markers, selection }: MonacoProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<MonacoSession>();
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };

  useEffect(() => {
    if (!host.current) return undefined;
    const started = startMonaco(host.current, {
      label,
      language,
      value: latest.current.value,
      onChange(text) {
        // An effect of the last render may still be due, and must not put the older text back.
        latest.current.value = text;
        latest.current.onChange(text);
      },
    });
    setSession(started);
    return started.stop;
  }, [label, language]);
  useEffect(() => session?.show(latest.current.value, markers), [session, value, markers]);
  useEffect(() => selection && session?.select(selection), [session, selection]);

  return <div ref={host} class="lab-control lab-monaco" />;
}
