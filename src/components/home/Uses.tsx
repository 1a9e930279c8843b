import type { ComponentChildren, JSX } from 'preact';
import { book, brackets, d20, printer } from '../../sheets/icons.ts';
import { Icon } from '../Icon.tsx';
import { PageLink } from '../mdx/Callout.tsx';

const ICONS = { read: book, print: printer, embed: brackets, play: d20 };

interface UseProps {
  icon: keyof typeof ICONS;
  title: string;
  href: string;
  children: ComponentChildren;
}

/** The ways into a site, side by side. */
export function Uses({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="uses">{children}</div>;
}

export function Use({ icon, title, href, children }: UseProps): JSX.Element {
  return (
    <div class="use">
      <Icon path={ICONS[icon] ?? book} />
      <h2>
        <PageLink to={href}>{title}</PageLink>
      </h2>
      {children}
    </div>
  );
}
