import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** A bad notice interrupts a screen reader. */
  tone?: 'bad' | 'good' | undefined;
  children?: ComponentChildren;
}

export function Notice({ tone, children }: Props): JSX.Element {
  return (
    <div class={`remark ${tone ?? ''}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
