import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../kit/Button.tsx';
import { useWidget } from '../kit/context.ts';
import { Notice } from '../kit/Notice.tsx';

export interface OwnFont {
  name: string;
  bytes: Uint8Array;
}

interface Props {
  font: OwnFont | undefined;
  onFont(font: OwnFont | undefined): void;
}

/** Room for a collection that covers Chinese, Japanese and Korean. */
const MOST_MEGABYTES = 64;

export function FontPicker({ font, onFont }: Props): JSX.Element {
  const { t } = useWidget().locale;
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string | undefined>(undefined);

  async function open(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES * 2 ** 20)
      return setFault(t('print.fontTooLarge', { max: MOST_MEGABYTES }));
    try {
      onFont({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      setFault(undefined);
    } catch {
      setFault(t('sheets.badFont'));
    }
  }

  return (
    <div>
      <div class="row">
        <Button look="quiet" onClick={() => (font ? onFont(undefined) : picker.current?.click())}>
          {font ? t('print.removeFont', { name: font.name }) : t('print.addFont')}
        </Button>
      </div>
      <small>{t('print.fontHint')}</small>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void open(file);
          currentTarget.value = '';
        }}
      />
      {fault && <Notice tone="bad">{fault}</Notice>}
    </div>
  );
}
