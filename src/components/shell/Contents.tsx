import type { JSX } from 'preact';
import type { Chapter, PageData } from '../page-data.ts';
import { abridge } from './abridge.ts';

/** Past this many pages, only the reader's chapter is unfolded. */
const MOST_UNFOLDED = 40;

function PageList({ chapter, here }: { chapter: Chapter; here: string }): JSX.Element {
  const current = chapter.pages.findIndex(({ href }) => href === here);
  return (
    <ul>
      {abridge(chapter.pages, current).map(({ item: { href, title }, afterGap }) => (
        <li key={href} class={afterGap ? 'after-gap' : undefined}>
          <a href={href} aria-current={href === here ? 'page' : undefined}>
            {title}
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The site's chapters and pages. `here` is the address to mark as the reader's. */
export function Contents({ page, here }: { page: PageData; here: string }): JSX.Element {
  const { nav, locale } = page;
  const isSmall = nav.reduce((count, { pages }) => count + pages.length, 0) <= MOST_UNFOLDED;
  const current = nav.findIndex(({ id }) => id === page.chapter);
  return (
    <nav class="contents" aria-label={locale.t('site.contents')}>
      {abridge(nav, current).map(({ item: chapter, afterGap }) => {
        const isOpen = isSmall || chapter.id === page.chapter || !chapter.id;
        return (
          <div key={chapter.id} class={afterGap ? 'after-gap' : undefined}>
            {chapter.id && (
              <p class="label">
                {isOpen ? chapter.title : <a href={chapter.pages[0]?.href}>{chapter.title}</a>}
              </p>
            )}
            {isOpen && <PageList chapter={chapter} here={here} />}
          </div>
        );
      })}
    </nav>
  );
}
