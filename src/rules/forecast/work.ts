/** Long work that pauses often, telling what share of it is done, so that a page can stay responsive. */
export type Work<T> = Generator<number, T>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Work that makes up the stretch `from`–`to` of something longer. */
export function* partOf<T>(work: Work<T>, from: number, to: number): Work<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}
