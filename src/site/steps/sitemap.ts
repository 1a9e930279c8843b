import { escapeUTF8 as escapeXml } from 'entities/escape';
import type { Step } from './step.ts';

/** A sitemap holds whole addresses, so only a site that knows its own has one. */
export const sitemap: Step = {
  name: 'sitemap',
  run({ site, pages, write }) {
    const { origin, base } = site.data;
    if (!origin) return;
    const entries = pages
      .filter(({ fallback }) => !fallback)
      .map(({ href, translations }) => {
        const alternates = translations
          .filter(({ fallback }) => !fallback)
          .map(
            (other) =>
              `<xhtml:link rel="alternate" hreflang="${other.lang}" href="${escapeXml(origin + other.href)}"/>`,
          );
        return `<url><loc>${escapeXml(origin + href)}</loc>${alternates.join('')}</url>`;
      });
    write(
      'sitemap.xml',
      `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.join('\n')}
</urlset>
`,
    );
    // Crawlers look for this file at a host's root only.
    if (base === '/') write('robots.txt', `Sitemap: ${origin}/sitemap.xml\n`);
  },
};
