// From a site's pages to what the typesetter reads, and from its complaints back to the author's files.
import { readFileSync } from 'node:fs';
import { escapeUTF8 } from 'entities/escape';
import type { PageData } from '../components/page-data.ts';
import { splitAtWidgets, type WidgetName } from '../components/widget-markers.ts';
import { excerpt, type Problem } from '../formats/problem.ts';
import { type Article, readArticle } from '../sheets/handout/article.ts';
import { BOOK_CHAPTERS } from '../sheets/handout/names.ts';
import { decodePath } from './links.ts';
import { renderBody } from './pages.ts';
import { Report } from './report.ts';
import type { Edition, PageSource, Site } from './site.ts';
import { lineAt } from './sources.ts';

const TRAVEL_TABLES = '<RuleTable of="paces" />\n<RuleTable of="navigation" />';

/** On paper, a widget gives way to the tables that it works from. */
const STATIC_TABLES: Partial<Record<WidgetName, string>> = {
  CampCalculator:
    '<RuleTable of="ladder" />\n<Odds of="camp" />\n<RuleTable of="qualifiers" />\n<RuleTable of="tasks" />',
  SupplyCalculator: '<RuleTable of="creatures" />',
  Forecast: `${TRAVEL_TABLES}\n<Odds of="paces" />`,
  Tracker: TRAVEL_TABLES,
};

/** Reads the pages of one edition, each once. */
export class Articles {
  readonly #site: Site;
  readonly #edition: Edition;
  readonly #tables = new Map<WidgetName, string>();
  readonly #read = new Map<PageData, Article>();

  constructor(site: Site, edition: Edition) {
    this.#site = site;
    this.#edition = edition;
  }

  #sourceOf({ slug }: PageData): PageSource {
    return this.#edition.sources.get(slug) as PageSource;
  }

  #inPlaceOf(widget: WidgetName, page: PageData): string {
    const { lang, locale } = this.#edition;
    if (!this.#tables.has(widget)) {
      const report = new Report();
      const source = { ...this.#sourceOf(page), lang, path: 'tables.mdx', text: STATIC_TABLES[widget] ?? '' };
      this.#tables.set(widget, renderBody(this.#site, this.#edition, source, report));
      report.stopIfWrong();
    }
    // The query makes it a link to the web page, where a bare address would stay inside the PDF.
    const link = `<a href="${escapeUTF8(page.href)}?tool">${escapeUTF8(locale.t('handouts.widget'))}</a>`;
    return `<div lang="${lang}">${this.#tables.get(widget)}<p><i>${link}</i></p></div>`;
  }

  #picture(src: string, page: PageData): Uint8Array | undefined {
    const inline = /^data:image\/\w+;base64,(.*)$/s.exec(src)?.[1];
    if (inline) return Buffer.from(inline, 'base64');
    const { base } = page.site;
    const file =
      src.startsWith(base) && this.#site.files.get(decodePath(src.slice(base.length).replace(/[?#].*/s, '')));
    return file ? readFileSync(file) : undefined;
  }

  async of(page: PageData): Promise<Article> {
    const known = this.#read.get(page);
    if (known) return known;
    const html = splitAtWidgets(page.html)
      .map(({ html, widget }) => html + (widget ? this.#inPlaceOf(widget, page) : ''))
      .join('');
    const { href, file, title, description, contentLang: lang } = page;
    const article = await readArticle(
      { href, file, title, description, lang, html },
      page.locale.units,
      (src) => this.#picture(src, page),
    );
    if (BOOK_CHAPTERS.includes(page.chapter)) this.#read.set(page, article);
    return article;
  }

  /** Adds the line at fault, and names a picture by its file. */
  locate(problem: Problem): Problem {
    const { text = '' } = [...this.#edition.sources.values()].find(({ file }) => file === problem.file) ?? {};
    const given = String(problem.values?.found ?? '');
    const isOwnPicture = problem.code.endsWith('Picture') && given.startsWith('/');
    const found = isOwnPicture ? decodePath(given.slice(given.lastIndexOf('/') + 1)) : given;
    const offset = found ? text.indexOf(found) : -1;
    const shown = found.length > 100 ? excerpt(found) : found;
    return { ...problem, values: { found: shown }, ...(offset >= 0 && { line: lineAt(text, offset) }) };
  }
}
