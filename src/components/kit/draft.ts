import { useState } from 'preact/hooks';

export type Reading<T> = { value: T } | { fault: string };

interface Draft<T> {
  text: string;
  fault?: string;
  /** The value that this text stands for. The draft is dropped when something else changes it. */
  value: T;
  /** The value before the typing began. */
  before: T;
  scope: unknown;
}

interface Typing {
  fault: string | undefined;
  input: { value: string; onInput(event: { currentTarget: { value: string } }): void; onBlur(): void };
}

/**
 * Keeps a field's text as typed while its value follows at each keystroke. Text that cannot be read puts
 * the earlier value back, so that typing 25 for a score does not leave it at 2.
 */
export function useDraft<T>(
  value: T,
  shown: string,
  read: (text: string) => Reading<T>,
  onChange: (value: T) => void,
  scope?: unknown,
): Typing {
  const [kept, setDraft] = useState<Draft<T> | undefined>(undefined);
  const draft = kept && kept.value === value && kept.scope === scope ? kept : undefined;
  if (kept && !draft) setDraft(undefined);
  return {
    fault: draft?.fault,
    input: {
      value: draft?.text ?? shown,
      onInput({ currentTarget: { value: text } }) {
        const before = draft ? draft.before : value;
        const next = { text, before, scope, value: before, ...read(text) };
        if (next.value !== value) onChange(next.value);
        setDraft(next);
      },
      onBlur: () => draft?.fault || setDraft(undefined),
    },
  };
}
