import { useStore } from '@nanostores/react';
import { Blocks, ChevronDown, ChevronRight } from 'lucide-react';
import { Fragment, memo, useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { useMessages } from '../../shared/ui/catalogue';
import { consoleAddress } from '../../shared/search/address';
import { $preferences, prefer } from '../../shared/ui/preferences';
import { color, paintedApart, radius } from '../../shared/ui/tokens';
import { groupsOf, listedPageOf, type Area } from '../areas';
import { Logo } from '../Logo';
import { consoleMessages } from '../messages';

export const Sidebar = memo(function Sidebar({
  areas,
  org = '',
  path,
}: {
  areas: Area[];
  org: string | undefined;
  path: string;
}): ReactNode {
  const t = useMessages(consoleMessages);
  // Anyone may open it, but it is offered to those who look after a portal's keys.
  const hasGallery = areas.some(({ widget }) => widget === 'connectors');
  const nav = useRef<HTMLElement>(null);
  const current = listedPageOf(path);
  const folded = [useStore($preferences).folded ?? []].flat();
  const fold = (heading: string, isFolded: boolean): void =>
    prefer({ folded: [...folded.filter((other) => other !== heading), ...(isFolded ? [heading] : [])] });
  useEffect(
    () => void nav.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [current, areas.length],
  );
  return (
    <Nav ref={nav} aria-label={t.navigation}>
      <Brand>
        <Logo fill={color.brand} />
      </Brand>
      {groupsOf(areas).map(({ heading, members }) => {
        const isFolded = heading !== undefined && folded.includes(heading);
        return (
          <Fragment key={heading ?? ''}>
            {heading && (
              <Heading
                type="button"
                aria-expanded={!isFolded}
                aria-label={t.group({ name: t[heading] })}
                onClick={() => fold(heading, !isFolded)}
              >
                {t[heading]}
                {isFolded ? <ChevronRight /> : <ChevronDown />}
              </Heading>
            )}
            {members.map(
              ({ page, label, icon: Icon }) =>
                (!isFolded || page === current) && (
                  <Link
                    key={page}
                    href={consoleAddress({ page }, org)}
                    aria-current={page === current ? 'page' : undefined}
                  >
                    <Icon />
                    {t[label]}
                  </Link>
                ),
            )}
          </Fragment>
        );
      })}
      {hasGallery && (
        <Link href={consoleAddress({ page: 'widgets' }, org)} style={{ marginBlock: '16px 8px' }}>
          <Blocks />
          {t.gallery}
        </Link>
      )}
    </Nav>
  );
});

const Nav = styled.nav`
  flex: none;
  width: 196px;
  padding: 0 8px;
  overflow: auto;
  scroll-padding: 56px 0 45px;
  background: ${color.nav};
  scrollbar-color: ${color.navActive} transparent;
  scrollbar-width: thin;
  ${paintedApart}

  a {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 30px;
    padding: 0 10px;
    border-radius: ${radius.control};
    outline-color: ${color.brand};
    color: ${color.navText};
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    background: ${color.navActive};
    color: ${color.navStrong};
    font-weight: 500;
  }
`;

const Heading = styled.button`
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  height: 24px;
  margin-top: 12px;
  padding: 0 10px;
  outline-color: ${color.brand};
  color: ${color.navText};
  font-size: 11px;
  opacity: 0.8;

  svg {
    width: 12px;
  }
`;

const Brand = styled.div`
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  height: 48px;
  padding: 0 10px;
  background: ${color.nav};
  color: ${color.navStrong};
`;
