import { showSlip } from './slip.ts';

/** A glossary term is a link to its entry. With script, it gives the definition where it stands. */
export function explainTerms(prose: HTMLElement): void {
  for (const term of prose.querySelectorAll<HTMLAnchorElement>('a.term[data-definition]')) {
    term.title = term.dataset.definition ?? '';
    term.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const link = Object.assign(document.createElement('a'), {
        href: term.href,
        text: prose.dataset.glossary,
      });
      showSlip(term, term.title, ' ', link);
    });
  }
}
