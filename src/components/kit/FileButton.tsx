import type { ComponentProps, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

interface Props extends ComponentProps<typeof Button> {
  onFile(file: File): void;
}

/** A button that asks for a file. */
export function FileButton({ onFile, ...button }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again once it is corrected.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
