import type { MouseEvent, ReactNode } from 'react';
import { styled } from 'styled-components';
import { useComposition } from '../element/use-composition';
import type { Destination } from '../search/address';
import { Button } from './controls';
import { useTenant } from './tenant';
import { color } from './tokens';

interface Props {
  to: Destination;
  /** Another tenant than the widget's own. */
  org?: string;
  look?: 'button' | 'primary';
  title?: string;
  /** In a table, the row takes the focus instead. */
  tabIndex?: number;
  children: ReactNode;
}

/** A real link to a console page, so that it can be opened in a new tab. A plain click goes through `merlon-navigate`. */
export function PageLink({ to, org, look, children, ...rest }: Props): ReactNode {
  const here = useTenant();
  const { addressOf, navigate } = (org ? here.reach?.(org) : undefined) ?? here;
  const { isInPlace } = useComposition();
  function onClick(event: MouseEvent): void {
    if (!isInPlace && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    navigate(to);
  }
  const link = { ...rest, href: addressOf(to), onClick };
  if (!look) return <Plain {...link}>{children}</Plain>;
  return (
    <LinkAsButton as="a" $look={look === 'primary' ? look : undefined} {...link}>
      {children}
    </LinkAsButton>
  );
}

const Plain = styled.a`
  display: inline-flex;
  align-items: center;
  gap: 4px;
  min-width: 24px;
  max-width: 100%;
  min-height: 24px;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
`;

export const LinkAsButton = styled(Button)`
  text-decoration: none;
  ${({ $look }) => !$look && `color: ${color.text}; &:hover { background: ${color.sunken}; }`}
`;
