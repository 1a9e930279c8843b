// What a handout and a book have in common.
import type { Problem } from '../../formats/problem.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Fonts } from '../fonts/fonts.ts';
import { anchored, columns, inset, rule, spaced, stack, tagged } from '../layout/blocks.ts';
import type { Page, Tag } from '../layout/boxes.ts';
import { type Block, OverflowError } from '../layout/flow.ts';
import { type Layout, type PageSetup, paginate } from '../layout/paginate.ts';
import { heading, paragraph, text } from '../layout/text.ts';
import type { Paper } from '../names.ts';
import type { Article } from './article.ts';
import { type Design, SAND } from './design.ts';
import { typeset } from './elements.ts';
import { flow } from './flow.ts';
import { flourish } from './ornaments.ts';
import { anchorName, cohesive, type Setting, withNext } from './setting.ts';

export interface PressOptions {
  /** The site's. */
  title: string;
  accent?: string | undefined;
  locale: Locale;
  paper: Paper;
  fonts: Fonts;
  /** From an address on the site's server, such as `/en/rules/camp/#tasks`, to one that works from the PDF. */
  webAddress(path: string): string;
}

/** Pages, ready to paint unless there are problems. */
export interface Publication {
  title: string;
  pages: Page[];
  /** What cannot be typeset. `values.found` is the start of the element, or the address of the picture. */
  problems: Problem[];
  /** By source file, the characters that were printed as a mark. What is in no file is under ''. */
  missing: Map<string, Layout['missing']>;
}

/** Stands for the site's server while an address is worked out. */
const HERE = 'https://site.invalid';

function decoded(text: string): string {
  try {
    return decodeURIComponent(text).normalize();
  } catch {
    return text;
  }
}

/** Typesets articles that go in one PDF: links among them stay inside it. */
export class Press {
  readonly problems: Problem[] = [];
  readonly missing: Publication['missing'] = new Map();
  readonly #root: Tag = { role: 'Document', parent: undefined };
  readonly #articles: Map<string, Article>;
  readonly #design: Design;
  readonly #options: PressOptions;

  constructor(articles: Article[], design: Design, options: PressOptions) {
    this.#articles = new Map(articles.map((article) => [decoded(article.href), article]));
    this.#design = design;
    this.#options = options;
  }

  #linkTo(from: Article, href: string): string {
    const url = URL.parse(href, HERE + from.href);
    if (url?.origin !== HERE) return url?.href ?? href;
    const [article, id] = [this.#articles.get(decoded(url.pathname)), decoded(url.hash.slice(1))];
    if (article && !url.search && (!id || article.ids.has(id))) return `#${anchorName(article, id)}`;
    return this.#options.webAddress(url.pathname + url.search + url.hash);
  }

  /** The pages of one piece of the PDF, which comes from `file` unless it is our own. */
  pagesOf(block: Block, setup: Partial<PageSetup> = {}, file = ''): Page[] {
    const missing = this.missing.get(file) ?? new Map();
    this.missing.set(file, missing);
    const rooted: Block = (frame) => block({ ...frame, parent: this.#root, missing });
    try {
      return paginate(rooted, { ...this.#design, fonts: this.#options.fonts, ...setup }).pages;
    } catch (error) {
      if (!(error instanceof OverflowError)) throw error;
      this.problems.push({ code: 'handouts.tooTall', file });
      return [];
    }
  }

  /** An article under its title. `above` is set over the title. */
  article(article: Article, above?: Block): Block {
    const design = this.#design;
    const { em, body, title, lead, accent } = design;
    const setting: Setting = {
      article,
      design,
      typeset,
      locale: this.#options.locale,
      style: body,
      manner: {},
      gap: em * 0.55,
      depth: 0,
      outline: [],
      linkTo: (href) => this.#linkTo(article, href),
      refuse: (code, found) =>
        void this.problems.push({ code: `handouts.${code}`, file: article.file, values: { found } }),
    };
    const opening = stack(
      [
        above,
        heading(1, article.title, title, { bookmark: true }),
        article.description
          ? inset(paragraph(article.description, lead), { left: em * 3, right: em * 3 })
          : undefined,
        flourish(em * 7, accent),
      ],
      em * 0.45,
    );
    const start = spaced(withNext(anchored(opening, { id: anchorName(article) })), 0, em * 1.2);
    return tagged('Sect', cohesive(stack([start, flow(article.nodes, setting)])), { lang: article.lang });
  }
}

/** Long titles are cut short here, where there is room for one line: they are whole where they open. */
const brief = (title: string): string =>
  [...title].length > 42 ? `${[...title].slice(0, 40).join('').trimEnd()}…` : title;

export function runningHead(left: string, right: string, { small, em }: Design): Block {
  const style = { ...small, face: 'serifItalic' as const, size: small.size + 0.5 };
  const titles = columns(
    [
      [1, text(brief(left), style)],
      [1, text(brief(right), { ...style, align: 'right' })],
    ],
    em,
  );
  return inset(stack([titles, rule({ stroke: SAND, weight: 0.4 })], 2), { bottom: em * 1.3 });
}

export const folio = (number: string, { small, em, accent }: Design): Block =>
  inset(
    text([{ text: '·  ', color: accent, code: true }, number, { text: '  ·', color: accent, code: true }], {
      ...small,
      align: 'center',
    }),
    { top: em * 1.3 },
  );

/** Says what the double underline means. */
export function houseRuleKey(locale: Locale, { small, accent }: Design): Block {
  const sample = { text: locale.t('handouts.houseRuleSample'), underline: { color: accent, double: true } };
  return paragraph([sample, ` ${locale.t('handouts.houseRuleKey')}`], small);
}
