import type { ReactNode } from 'react';
import { useMessages } from '../../shared/ui/catalogue';
import { ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import type { SearchProps } from '../../shared/ui/search/use-search-store';
import { msspMessages } from './messages';

export interface ViewProps {
  tabs: ReactNode;
  search: SearchProps;
}

export function ViewPage({
  tabs,
  buttons,
  children,
}: {
  tabs: ReactNode;
  buttons?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <ScrollingPage style={{ gridAutoRows: 'max-content' }}>
      <PageTitle title={useMessages(msspMessages).title}>{buttons}</PageTitle>
      {tabs}
      {children}
    </ScrollingPage>
  );
}
