import { useStore } from '@nanostores/react';
import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../shared/ui/catalogue';
import { $brand } from './brand';
import { consoleMessages } from './messages';

export function SupportLink({ isIconOnly }: { isIconOnly?: boolean }): ReactNode {
  const t = useMessages(consoleMessages);
  const address = useStore($brand)?.support_url;
  return (
    address && (
      <Link href={address} target="_blank" rel="noreferrer" aria-label={t.support}>
        <LifeBuoy />
        {!isIconOnly && t.support}
      </Link>
    )
  );
}

const Link = styled.a`
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 32px;
  padding: 0 8px;
  font-weight: 500;
  text-decoration: none;
`;
