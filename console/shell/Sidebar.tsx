import { Blocks } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { useMessages } from '../../shared/ui/catalogue';
import { consoleAddress } from '../../shared/search/address';
import { color, radius } from '../../shared/ui/tokens';
import { headed, listedPageOf, type Area } from '../areas';
import { Logo } from '../Logo';
import { consoleMessages } from '../messages';

export function Sidebar({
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
  return (
    <Nav aria-label={t.navigation}>
      <Brand>
        <Logo fill={color.brand} />
      </Brand>
      {headed(areas).map(({ page, label, heading, icon: Icon }) => (
        <Fragment key={page}>
          {heading && <Heading>{t[heading]}</Heading>}
          <Link
            href={consoleAddress({ page }, org)}
            aria-current={listedPageOf(path) === page ? 'page' : undefined}
          >
            <Icon />
            {t[label]}
          </Link>
        </Fragment>
      ))}
      {hasGallery && (
        <Link href={consoleAddress({ page: 'widgets' }, org)} style={{ marginBlock: '16px 8px' }}>
          <Blocks />
          {t.gallery}
        </Link>
      )}
    </Nav>
  );
}

const Nav = styled.nav`
  flex: none;
  width: 196px;
  padding: 0 8px;
  overflow: auto;
  background: ${color.nav};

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

const Heading = styled.p`
  padding: 16px 10px 4px;
  color: ${color.navText};
  font-size: 11px;
  opacity: 0.8;
`;

const Brand = styled.div`
  display: flex;
  height: 48px;
  padding: 0 10px;
  color: ${color.navStrong};
`;
