import type { ComponentChildren, JSX } from 'preact';

export interface TableText {
  caption: string;
  head: string[];
  /** The first cell heads its row. */
  rows: ComponentChildren[][];
}

export function Table({ caption, head, rows }: TableText): JSX.Element {
  return (
    <table class="figures" aria-label={caption}>
      <thead>
        <tr>
          {head.map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
