import { useRef, type ReactNode } from 'react';
import { useMessages } from '../../../shared/ui/catalogue';
import { useWidth } from '../../../shared/ui/hooks';
import { Stack } from '../../../shared/ui/layout';
import { NARROW_WIDTH, ScrollingPage } from '../../../shared/ui/page';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { sensorMessages } from '../messages';

/** A tab that is a column of cards. */
export function CardPage({ tabs, children }: { tabs: ReactNode; children: ReactNode }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <PageTitle title={useMessages(sensorMessages).title} isNarrow={isNarrow}>
        {/* As high as the other tabs' buttons, so that the tabs stay where they are. */}
        <span style={{ height: 32 }} />
      </PageTitle>
      {tabs}
      <Stack style={{ maxWidth: 880 }}>{children}</Stack>
    </ScrollingPage>
  );
}
