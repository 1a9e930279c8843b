import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** A bad notice interrupts a screen reader. */
  tone?: 'bad' | 'good' | undefined;
  /** Stays in sight, for what happens while the reader is far down the widget. */
  pinned?: boolean;
  children?: ComponentChildren;
}

export function Notice({ tone, pinned, children }: Props): JSX.Element {
  return (
    <div class={`remark ${tone ?? ''} ${pinned ? 'pinned' : ''}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
