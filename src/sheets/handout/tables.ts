import { type Element, isTag } from 'domhandler';
import { inset, spaced, stack } from '../layout/blocks.ts';
import { rect } from '../layout/boxes.ts';
import type { Block } from '../layout/flow.ts';
import type { Span } from '../layout/lines.ts';
import { type Cell, table } from '../layout/table.ts';
import { leadingOf, text } from '../layout/text.ts';
import { type Align, RULE, type TextStyle } from '../layout/theme.ts';
import { SAND } from './design.ts';
import { flow, partsOf } from './flow.ts';
import { childElements, findElements, hasClass, idsWithin, isBlank, plainText } from './markup.ts';
import { cohesive, named, type Setting, type Typesetter, withNext } from './setting.ts';

const GROUPS = ['thead', 'tbody', 'tfoot'];
const LONGEST_SPAN = 100;

const spanOf = (value: string | undefined): number =>
  Math.min(Math.max(Number.parseInt(value ?? '', 10) || 1, 1), LONGEST_SPAN);

function alignOf(cell: Element): Align {
  const asked = cell.attribs.align ?? /text-align: *(\w+)/.exec(cell.attribs.style ?? '')?.[1];
  return asked === 'center' || asked === 'right' ? asked : hasClass(cell, 'number') ? 'right' : 'left';
}

/** A bar of a chart, after its figure. Its length is a percentage. */
function barAfter(figure: Span[], percent: number, style: TextStyle, fill: string): Block {
  const room = style.size * 3.2;
  return (frame) => {
    const slices = text(figure, { ...style, align: 'right' })({ ...frame, width: room });
    const [x, thickness] = [room + style.size * 0.6, style.size * 0.62];
    const length = ((frame.width - x) * Math.min(percent, 100)) / 100;
    if (length > 0)
      slices[0]?.boxes.push(rect(x, (leadingOf(style) - thickness) / 2, length, thickness, { fill }));
    return slices;
  };
}

const barsIn = (element: Element): Element[] =>
  findElements(element.children, (each) => each.name === 'svg' && hasClass(each, 'bar'));

function cellOf(element: Element, isHead: boolean, outer: Setting): Cell {
  const { cell, accent } = outer.design;
  const heads = element.name === 'th';
  const own: TextStyle = isHead || heads ? { ...cell, face: 'sansBold' } : cell;
  const style = { ...own, align: alignOf(element) };
  const setting = { ...outer, style, gap: cell.size / 4 };
  const common = { style, heads, span: spanOf(element.attribs.colspan) };
  const parts = partsOf(element.children, { ...setting, typeset: () => stack([]) });
  const [first] = parts;
  if (parts.length > 1 || (first && 'block' in first)) {
    // The text only sizes the column. A picture has none, and asks for the room of a few words.
    const measure = plainText(element).replace(/\s+/g, ' ').padEnd(12, 'm');
    return { ...common, text: measure, block: flow(element.children, setting) };
  }
  const spans = first?.spans ?? [];
  const [bar] = barsIn(element).flatMap((svg) => childElements(svg, 'rect'));
  return bar
    ? { ...common, block: barAfter(spans, Number(bar.attribs.width), style, accent) }
    : { ...common, text: spans };
}

/** Rows of equal length. A cell that spans rows is printed in the first, over blanks. */
function gridOf(rows: Element[], headCount: number, setting: Setting): { grid: Cell[][]; count: number } {
  const takenUntil: number[] = [];
  const filled = rows.map((row, index) => {
    const cells: Cell[] = [];
    let column = 0;
    for (const element of childElements(row, 'th', 'td')) {
      for (; (takenUntil[column] ?? 0) > index; column++) cells.push({});
      const cell = cellOf(element, index < headCount, setting);
      cells.push(cell);
      for (let left = cell.span ?? 1; left > 0; left--)
        takenUntil[column++] = index + spanOf(element.attribs.rowspan);
    }
    return { cells, column };
  });
  const count = takenUntil.length;
  return {
    count,
    grid: filled.map(({ cells, column }) => [
      ...cells,
      ...Array.from({ length: count - column }, () => ({})),
    ]),
  };
}

export const dataTable: Typesetter = (element, setting) => {
  const { em, cell, label, size, margins } = setting.design;
  const groups = childElements(element, ...GROUPS);
  const rows = element.children
    .filter(isTag)
    .flatMap((child) =>
      child.name === 'tr' ? [child] : groups.includes(child) ? childElements(child, 'tr') : [],
    );
  const parts = [...GROUPS, 'caption', 'colgroup', 'tr', 'th', 'td'];
  const stray = [element, ...groups, ...rows]
    .flatMap(({ children }) => children)
    .find((node) => !isBlank(node) && !(isTag(node) && parts.includes(node.name)));
  if (stray) return setting.refuse('strayInTable', plainText(stray).trim());

  const isHead = (row: Element): boolean =>
    (row.parent as Element).name === 'thead' || (row === rows[0] && childElements(row, 'td').length === 0);
  const headCount = rows.findLastIndex(isHead) + 1;
  const { grid, count } = gridOf(rows, headCount, setting);
  if (count * cell.size * 2 > size.width - margins.left - margins.right)
    return setting.refuse(
      'wideTable',
      plainText(findElements(rows, ({ name }) => name === 'th' || name === 'td').slice(0, 1)).trim(),
    );

  const charted = rows.map((row) =>
    childElements(row, 'th', 'td').findIndex((each) => barsIn(each).length > 0),
  );
  const block = table({
    columns: Array.from({ length: count }, (_, index) => (charted.includes(index) ? { share: 1 } : {})),
    head: grid.slice(0, headCount),
    rows: grid.slice(headCount).filter((cells) => cells.length > 0),
    style: cell,
    padding: { x: count > 7 ? 2.5 : em * 0.4, y: em * 0.22 },
    top: true,
    lineUnder: (row) => (row === grid.length - headCount - 1 ? RULE : { stroke: SAND, weight: 0.35 }),
  });
  const captions = childElements(element, 'caption').map(({ children }) =>
    withNext(inset(flow(children, { ...setting, style: label }), { left: em * 0.4 })),
  );
  return spaced(
    named(cohesive(stack([...captions, block], em * 0.15)), idsWithin(element.children), setting),
    em,
    em * 1.1,
  );
};
