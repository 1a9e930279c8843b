import { spaced, stack } from '../layout/blocks.ts';
import { paginate } from '../layout/paginate.ts';
import { paragraph } from '../layout/text.ts';
import type { Article } from './article.ts';
import { designFor } from './design.ts';
import { folio, houseRuleKey, Press, type PressOptions, type Publication, runningHead } from './press.ts';
import { withNext } from './setting.ts';

/** One page of a site, on paper. With `credits`, it ends on those of the rules' sources. */
export function layOutHandout(article: Article, options: PressOptions, credits = false): Publication {
  const { title, locale, fonts, paper, accent } = options;
  const design = designFor(paper, false, accent);
  const press = new Press([article], design, options);
  const body = press.article(article, paragraph(title, { ...design.label, align: 'center' }));
  const notes = [article.hasHouseRules && houseRuleKey(locale, design), credits && paragraph(locale.t('sheets.credits'), design.small)];
  const content = stack([withNext(body), spaced(stack(notes, design.em / 3), design.em * 1.5)]);
  const layout = paginate(content, {
    ...design,
    fonts,
    header: (page) => (page > 1 ? runningHead(title, article.title, design) : undefined),
    footer: (page, count) => (count > 1 ? folio(locale.t('sheets.page', { page, count }), design) : undefined),
  });
  return { ...layout, title: article.title, problems: press.problems };
}
