import { creatureTable, deedDieTable, modifierTable, navigationTable, paceTable } from '../i18n/tables.ts';
import { book, boot, campfire, mallet, tent } from './icons.ts';
import { columns, inset, spaced, stack } from './layout/blocks.ts';
import { paragraph } from './layout/text.ts';
import { MUTED } from './layout/theme.ts';
import { masthead, section } from './parts/headings.ts';
import {
  campRule,
  grid,
  naturalsRule,
  qualifiers,
  ruleTable,
  sideways,
  taskRule,
  tasks,
} from './parts/rule-tables.ts';
import type { Sheet } from './parts/sheet.ts';
import { stepBlock, travelSteps } from './parts/steps.ts';
import { ENTRY, GAP } from './parts/styles.ts';

export const quickReference: Sheet = {
  content(context) {
    const { ruleset, locale, say } = context;
    const tagline = paragraph(say('tagline'), { ...ENTRY, size: 11, align: 'right', color: MUTED });
    const lookUps = stack(
      [sideways(modifierTable(locale, ruleset)), sideways(deedDieTable(locale, ruleset))],
      2,
    );
    const travel = stack(
      [
        grid(
          travelSteps(context).map((step) => stepBlock(step, 3)),
          3,
          4,
        ),
        ruleTable(paceTable(locale, ruleset)),
        ruleTable(navigationTable(locale, ruleset)),
        columns(
          [
            [2.1, lookUps],
            [1, ruleTable(creatureTable(locale, ruleset))],
          ],
          GAP * 1.5,
        ),
      ],
      GAP,
    );
    const camp = stack([
      spaced(section(campfire, say('makingCamp'), campRule(context)), GAP * 1.75),
      section(tent, say('chooseQualifiers'), naturalsRule(context), qualifiers(context)),
      section(mallet, say('tasks'), taskRule(context), tasks(context)),
    ]);
    return stack([
      masthead(book, say('quick-reference'), [[1, inset(tagline, { top: 9 })]]),
      section(boot, say('travelDay'), say('roles', { hostlers: ruleset.travel.hostlers }), travel),
      ruleset.camp.enabled && camp,
    ]);
  },
};
