import { cloneElement, h, isValidElement, type JSX, toChildArray } from 'preact';
import { Note } from '../../components/mdx/Callout.tsx';
import type { Locale } from '../../i18n/locale.ts';
import type { Props } from './components.ts';

const MARK = /^\[!(note|tip|important|warning|caution)\]\s*/i;

/** The call-out for a quotation that starts as GitHub's alerts do, with a mark such as [!WARNING]. */
export function alertOf({ children }: Props, locale: Locale): JSX.Element | undefined {
  const [first, ...blocks] = toChildArray(children).filter((child) => child !== '\n');
  if (!isValidElement(first)) return undefined;
  const [opening, ...rest] = toChildArray(first.props.children);
  const found = typeof opening === 'string' && MARK.exec(opening);
  if (!found) return undefined;
  const text = [found.input.slice(found[0].length), ...rest].filter(Boolean);
  if (isValidElement(text[0]) && text[0].type === 'br') text.shift();
  const title = locale.find(`pages.${found[1]?.toLowerCase()}`);
  return h(Note, { title }, text.length > 0 && cloneElement(first, {}, text), blocks);
}
