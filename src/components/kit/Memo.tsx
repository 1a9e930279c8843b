import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useWidget } from './context.ts';

interface Props {
  on: unknown[];
  children(): ComponentChildren;
}

/** Draws its children again only when something in `on` changes, so that one keystroke redraws one row of a hundred. */
export const Memo = ({ on, children }: Props): ComponentChildren => useMemo(children, [useWidget(), ...on]);

/** A callback that is safe inside `Memo`: it always runs the newest `callback`. */
export function useLatest<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
): (...args: Args) => void {
  const latest = useRef(callback);
  latest.current = callback;
  return (...args) => latest.current(...args);
}
