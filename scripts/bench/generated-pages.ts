// The same MDX for Bivouac and its peer, different from page to page.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const VOCABULARY: Record<string, string> = {
  en: `the a of and to with before after under every party guide mule river ridge trail ember ration water watch
    night morning storm shelter forest marsh crosses carries finds loses rests gathers climbs follows weary
    narrow distant hidden cold careful hungry steady lantern rope saddle valley summit ford thicket meadow`,
  fr: `le la de et à avec avant après sous chaque groupe guide mule rivière crête piste braise ration eau garde
    nuit matin orage abri forêt marais traverse porte trouve perd repose cueille gravit suit épuisé étroit
    lointain caché froid prudent affamé régulier lanterne corde selle vallée sommet gué fourré prairie`,
};
const PAGES_A_CHAPTER = 20;

export const LANGUAGES = Object.keys(VOCABULARY);

export const slugOf = (index: number): string =>
  `chapter-${Math.floor(index / PAGES_A_CHAPTER)}/page-${index}`;

/** About 500 words under four headings, with a list, a table and links. Each `edit` gives another text. */
export function generatePage(lang: string, index: number, edit = 0): string {
  const random = xoroshiro128plus(index * 1009 + edit);
  const vocabulary = VOCABULARY[lang]?.split(/\s+/) ?? [];
  const number = (most: number): number => uniformInt(random, 0, most);
  const times = (count: number, make: () => string, gap: string): string =>
    Array.from({ length: count }, make).join(gap);
  const words = (count: number): string =>
    times(count, () => `${vocabulary[number(vocabulary.length - 1)]}`, ' ');
  const sentence = (): string => `${words(5)} **${words(1)}** ${words(4 + number(6))} ${number(9999)}.`;
  const link = (): string => `[${words(2)}](/${lang}/${slugOf(number(index))}/)`;
  const section = (): string =>
    `## ${words(3)}\n\n${times(4, sentence, ' ')} ${link()}\n\n${times(3, sentence, ' ')}`;
  const row = (): string => `| ${words(2)} | ${number(20)} | {${number(9)} * 2} |`;
  return `---
title: ${words(3)} ${index}
description: ${words(10)}
---

${times(4, section, '\n\n')}

${times(5, () => `- ${sentence()}`, '\n')}

| ${words(1)} | ${words(1)} | ${words(1)} |
|---|---|---|
${times(6, row, '\n')}
`;
}
