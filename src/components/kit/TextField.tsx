import type { JSX } from 'preact';
import { LIMITS } from '../../rules/limits.ts';
import { useWidget } from './context.ts';
import { type Reading, useDraft } from './draft.ts';
import { Field, type FieldProps } from './Field.tsx';

interface Props extends FieldProps {
  value: string;
  /** Gets the text trimmed; empty only when the field is optional. */
  onChange(value: string): void;
  optional?: boolean;
  maxLength?: number;
}

export function TextField(props: Props): JSX.Element {
  const { value, onChange, optional, maxLength: max = LIMITS.nameLength.max } = props;
  const { t } = useWidget().locale;
  function read(typed: string): Reading<string> {
    const text = typed.replace(/\p{Cc}+/gu, ' ').trim();
    if (text.length > max) return { fault: t('fields.tooLong', { max }) };
    return text || optional ? { value: text } : { fault: t('fields.noText') };
  }
  const { fault, input } = useDraft(value, value, read, onChange);
  return (
    <Field {...props} fault={fault}>
      {(control) => <input {...control} {...input} />}
    </Field>
  );
}
