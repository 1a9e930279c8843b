import { setImmediate as nextTurn } from 'node:timers/promises';
import { encodePath, pagePath } from '../links.ts';
import type { Step } from './step.ts';

export const html: Step = {
  name: 'pages',
  async run({ pages, render, write }) {
    for (const page of pages) {
      const path = pagePath(page.lang, page.slug);
      write(`${path}index.html`, await render(encodePath(path), { page }));
      // Rendering never waits, so it would keep the search index, made meanwhile, from its input.
      await nextTurn();
    }
  },
};
