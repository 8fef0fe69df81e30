import type { ReactNode } from 'react';
import { createReport } from '../../../shared/api/watchlists';
import type { SlotProps } from '../../../shared/element/slots';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { onDemand } from '../../../shared/ui/lazy';
import { editorMessages } from '../messages';

const ReportDialog = onDemand(async () => (await import('../editor/ReportDialog')).ReportDialog);

export function AddSearch({ query }: SlotProps['process-search.buttons']): ReactNode {
  const t = useMessages(editorMessages);
  return (
    <Opener
      call={createReport}
      whyNot={query === '' && t.needsSearch}
      dialog={<ReportDialog query={query} />}
    >
      {t.fromSearch}
    </Opener>
  );
}
