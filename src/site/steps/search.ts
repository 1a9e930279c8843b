import type { Step } from './step.ts';

/** Pagefind's ready-made interfaces, which our own dialog replaces. */
const UNUSED = /-(ui|highlight)\.(js|css)$/;

function check<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(response.errors.join('\n'));
  return response;
}

/** One index for each language, made by Pagefind from the pages as written. */
export const search: Step = {
  name: 'search',
  async run({ folder, write }) {
    const pagefind = await import('pagefind');
    try {
      const { index } = check(
        await pagefind.createIndex({ excludeSelectors: ['astro-island', 'noscript', '.callout-title'] }),
      );
      if (!index) throw new Error('Pagefind made no index.');
      check(await index.addDirectory({ path: folder, glob: '*/**/index.html' }));
      for (const { path, content } of check(await index.getFiles()).files)
        if (!UNUSED.test(path)) write(`pagefind/${path.replaceAll('\\', '/')}`, content);
    } finally {
      await pagefind.close();
    }
  },
};
