const NEIGHBOURS = 8;
const MILESTONES = 12;

/**
 * A long list cut down to its ends, the entries around `current` and some milestones between, so that a page
 * weighs the same however large the site. `afterGap` marks an entry that follows some left out.
 */
export function abridge<T>(items: readonly T[], current: number): { item: T; afterGap: boolean }[] {
  const isShort = items.length <= 2 * (NEIGHBOURS + MILESTONES);
  const stride = isShort ? 1 : Math.ceil(items.length / MILESTONES);
  const isKept = (index: number): boolean =>
    index % stride === 0 || index === items.length - 1 || Math.abs(index - current) <= NEIGHBOURS;
  const kept: { item: T; afterGap: boolean }[] = [];
  items.forEach((item, index) => {
    if (isKept(index)) kept.push({ item, afterGap: index > 0 && !isKept(index - 1) });
  });
  return kept;
}
