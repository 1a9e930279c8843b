import { escapeUTF8 as escapeHtml } from 'entities/escape';
import type { PageData } from '../../components/page-data.ts';
import { encodePath, pagePath } from '../links.ts';
import type { Step } from './step.ts';

/** Pagefind's ready-made interfaces, which our own dialog replaces. */
const UNUSED = /-(ui|highlight)\.(js|css)$/;

function check<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(response.errors.join('\n'));
  return response;
}

/** A page without its shell. */
function searchable({ lang, title, description = '', html }: PageData): string {
  // Pagefind would run the words on either side of these together.
  const body = html.replace(/<\/(th|dt|caption)>|<(i|small)\b/g, ' $&');
  return `<html lang="${lang}"><body><h1>${escapeHtml(title)}</h1><p>${escapeHtml(description)}</p>${body}</body></html>`;
}

/** One index for each language. */
export const search: Step = {
  name: 'search',
  async run({ site, pages, write }) {
    const pagefind = await import('pagefind');
    try {
      const { index } = check(
        await pagefind.createIndex({ excludeSelectors: ['noscript', '.callout-title'] }),
      );
      if (!index) throw new Error('Pagefind made no index.');
      const add = async (page: PageData): Promise<unknown> =>
        check(
          await index.addHTMLFile({
            url: `/${encodePath(pagePath(page.lang, page.slug))}`,
            content: searchable(page),
          }),
        );
      await Promise.all(pages.map(add));
      const { files } = check(await index.getFiles());
      // The engine for no language in particular is of use only if some language has none of its own.
      const isSpare = (path: string): boolean =>
        path === 'wasm.unknown.pagefind' &&
        site.data.languages.every((lang) => files.some((file) => file.path === `wasm.${lang}.pagefind`));
      for (const { path, content } of files)
        if (!UNUSED.test(path) && !isSpare(path)) write(`pagefind/${path.replaceAll('\\', '/')}`, content);
    } finally {
      await pagefind.close();
    }
  },
};
