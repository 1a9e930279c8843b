import { campChecks } from '../rules/camp.ts';
import { LIMITS } from '../rules/limits.ts';
import { barsNeeded } from '../rules/morning.ts';
import { type Character, type Party, SCORES } from '../rules/party.ts';
import { bestScore, hasAnyScore } from '../rules/scores.ts';
import { watchRota } from '../rules/watch.ts';
import { campfire, people } from './icons.ts';
import { drawing, hanging, stack } from './layout/blocks.ts';
import { rect } from './layout/boxes.ts';
import { type Block, within } from './layout/flow.ts';
import { type Cell, table } from './layout/table.ts';
import { text } from './layout/text.ts';
import { HAIRLINE, INK } from './layout/theme.ts';
import { blank, checkBox, type FormGroup, type FormValues, formTable, writeIn } from './parts/blanks.ts';
import { fillPage, masthead, section } from './parts/headings.ts';
import { campRule, naturalsRule, qualifiers, taskRule, tasks } from './parts/rule-tables.ts';
import type { Context, Sheet } from './parts/sheet.ts';
import { ENTRY, FIRM, LABEL, ROW } from './parts/styles.ts';

const BLANK_ROWS = 10;
const SHIFTS_ACROSS = 6;

/** Small boxes in lines of ten, with a gap after five. */
function trainingBars(needed: number, marked: number, alt: string): Block {
  const [pitch, height] = [5.3, 7.6];
  return drawing(Math.ceil(needed / 10) * height - 1.4, (frame) => {
    const tag = within(frame, 'Figure', { alt }).parent;
    return Array.from({ length: needed }, (_, bar) => {
      const x = 1 + (bar % 10) * pitch + (bar % 10 >= 5 ? 1.6 : 0);
      const pen = bar < marked ? { ...FIRM, fill: INK } : HAIRLINE;
      return { ...rect(x, Math.floor(bar / 10) * height, pitch - 1.4, height - 1.4, pen), tag };
    });
  });
}

function characterValues({ ruleset, locale }: Context, party: Party, character: Character): FormValues {
  const figure = (value?: number): string | undefined =>
    value === undefined ? undefined : locale.number(value);
  const values: FormValues = {
    name: { text: character.name, heads: true },
    scout: character.scoutBonus ? locale.signed(character.scoutBonus) : '–',
    hp: figure(character.hp),
    'max-hp': figure(character.maxHp),
  };
  for (const score of SCORES) {
    if (hasAnyScore(character, [score]))
      values[score] = figure(bestScore(ruleset, party.scoring, character, [score]).low);
  }
  if (hasAnyScore(character, ruleset.camp.scores)) {
    for (const { target, bonus } of campChecks(ruleset, { ...party, characters: [character] })) {
      values.needs = `${locale.number(Math.max(1, target - bonus))}+`;
    }
  }
  return values;
}

const partyTable =
  (context: Context): Block =>
  (frame) => {
    const { ruleset, locale, party, say } = context;
    const trains = Object.values(ruleset.camp.tasks).some(({ gives }) => gives === 'training');
    const camp: FormGroup[] = [
      {
        title: say('scores'),
        columns: SCORES.map((id) => ({ id, label: locale.t(`rules.short.${id}`), width: 20 })),
      },
      {
        title: locale.t('travel.step.camp'),
        columns: [
          { id: 'scout', label: say('scoutBonus'), width: 26 },
          { id: 'needs', label: say('needs'), width: 26, tinted: true },
          { id: 'roll', label: say('roll'), width: 22 },
        ],
      },
      {
        title: locale.t('travel.column.task'),
        columns: [
          { id: 'task', label: say('choice'), share: 0.7 },
          { id: 'task-roll', label: say('roll'), width: 22 },
          ...(trains ? [{ id: 'bars', label: say('bars'), width: 59, align: 'left' as const }] : []),
        ],
      },
    ];
    const groups: FormGroup[] = [
      { columns: [{ id: 'name', label: say('adventurer'), share: 1.15, align: 'left' }] },
      ...(ruleset.camp.enabled ? camp : []),
      {
        title: say('hitPoints'),
        columns: [
          { id: 'hp', label: say('hpEvening'), width: 23 },
          { id: 'max-hp', label: say('hpMost'), width: 23 },
          { id: 'morning-hp', label: say('hpMorning'), width: 25, tinted: true },
        ],
      },
      {
        title: locale.t('travel.step.morning'),
        columns: [{ id: 'gains', label: say('gains'), share: 0.9, long: true }],
      },
    ];
    const rows = Array.from({ length: party?.characters.length || BLANK_ROWS }, (_, who) => {
      const character = party?.characters[who];
      const name = `adventurer-${who + 1}`;
      const label = character?.name ?? say('adventurerNumber', { number: who + 1 });
      const values = party && character ? characterValues(context, party, character) : {};
      const needed = party && character ? barsNeeded(ruleset, party, who) : LIMITS.score.max;
      const marked = character?.trainingBars ?? 0;
      const tally = character ? `${marked}/${needed}` : '';
      // On screen a figure is quicker to type than twenty boxes are to tab through.
      values.bars = frame.fillable
        ? {
            text: tally,
            field: { name: `${name}-bars`, label: `${label}, ${say('bars')}`, type: 'centered' },
          }
        : { block: trainingBars(needed, marked, `${say('bars')} ${tally}`) };
      return { name, label, values };
    });
    return formTable(groups, rows)(frame);
  };

function watchTable({ ruleset, party, say }: Context): Block {
  const { shifts, perShift } = ruleset.travel.watch;
  const rota = party?.characters.length ? watchRota(ruleset, party.characters.length) : undefined;
  const places = rota ? Math.max(...rota.map((watchers) => watchers.length)) : perShift;
  const title = (shift: number): string => say('shift', { number: shift + 1 });
  const headCell = (shift: number): Cell => ({
    block: hanging(
      checkBox(`shift-${shift + 1}-spotlight`, `${title(shift)}, ${say('spotlight')}`),
      13,
      text(title(shift), { ...LABEL, leading: 10 }),
    ),
  });
  const watcher = (shift: number, place: number): Cell => {
    const who = rota?.[shift]?.[place];
    const name = who === undefined ? rota && say('unwatched') : party?.characters[who]?.name;
    const label = `${title(shift)}, ${say('name')} ${place + 1}`;
    return blank({ name: `shift-${shift + 1}-name-${place + 1}`, label, type: 'line' }, name);
  };
  const part = (start: number): Block => {
    const shown = Array.from(
      { length: Math.min(SHIFTS_ACROSS, shifts - start) },
      (_, index) => start + index,
    );
    return table({
      columns: shown.map((_, index) => ({ share: 1, divider: index > 0 ? FIRM : undefined })),
      head: [shown.map(headCell)],
      rows: Array.from({ length: places }, (_, place) => shown.map((shift) => watcher(shift, place))),
      style: ENTRY,
      rowHeight: ROW,
      padding: { x: 4, y: 1.3 },
      lineUnder: (row) => (row === places - 1 ? FIRM : HAIRLINE),
    });
  };
  return stack(
    Array.from({ length: Math.ceil(shifts / SHIFTS_ACROSS) }, (_, index) => part(index * SHIFTS_ACROSS)),
    4,
  );
}

export const campSheet: Sheet = {
  content(context) {
    const { ruleset, party, say } = context;
    const top = masthead(campfire, say('camp-sheet'), [
      [3, writeIn('party', say('party'), party?.name)],
      [2, writeIn('place', say('place'))],
      [1.1, writeIn('night', say('night'))],
    ]);
    const watch = (mark: number): Block =>
      section(
        mark,
        say('watch'),
        say('spotlightRule', { shifts: ruleset.travel.watch.shifts }),
        watchTable(context),
      );
    const sections = ruleset.camp.enabled
      ? [
          section(1, say('campCheck'), campRule(context), partyTable(context)),
          section(
            2,
            say('chooseQualifiers'),
            naturalsRule(context),
            qualifiers(context, writeIn('qualifiers', say('earned'))),
          ),
          section(3, say('tasks'), taskRule(context), tasks(context)),
          watch(4),
          section(5, say('morning'), say('morningRule')),
        ]
      : [watch(1), section(people, say('morning'), say('campOff'), partyTable(context))];
    return fillPage(context, [top, ...sections]);
  },
};
