import type { ReactNode } from 'react';
import type { Override } from '../../shared/api/reputation';
import { clause } from '../../shared/query/escape';
import { toHash, toSearch } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader } from '../../shared/ui/Panel';
import { Loading } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { listPill, nameOf } from './columns';
import { reputationMessages } from './messages';

interface Props {
  row: Override | undefined;
  page: object | undefined;
  onClose: () => void;
  /** Its buttons. */
  children: ReactNode;
}

export function EntryPanel({ row, page, onClose, children }: Props): ReactNode {
  const t = useMessages(reputationMessages);
  const text = (value: string | null | undefined): string => visible(value ?? '');
  return (
    <Stack>
      <PanelHeader title={row ? nameOf(row) : t.panel} onClose={onClose} />
      {!row && (page ? <Muted>{t.notOnPage}</Muted> : <Loading />)}
      {row && (
        <>
          <Row $wrap $gap={6}>
            {row.sha256_hash && (
              <PageLink to={toHash(row.sha256_hash)} look="primary">
                {t.lookUp}
              </PageLink>
            )}
            {row.signed_by && !row.signed_by.includes('*') && (
              <PageLink to={toSearch(clause('process_publisher', row.signed_by))} look="primary">
                {t.signedFiles}
              </PageLink>
            )}
            {children}
          </Row>
          <Facts
            facts={[
              [t.list, listPill(row, t)],
              [t.type, t[row.override_type]],
              [
                t.sha256_hash,
                row.sha256_hash && <ValueMenu field={undefined} value={row.sha256_hash} isHash />,
              ],
              [t.signed_by, text(row.signed_by)],
              [t.certificate_authority, text(row.certificate_authority)],
              [t.path, text(row.path)],
              [
                t.childProcesses,
                row.override_type === 'IT_TOOL' && (row.include_child_processes ? t.included : t.notIncluded),
              ],
              [t.description, text(row.description)],
              [t.addedBy, text(row.created_by)],
              [t.added, row.create_time && <Time value={row.create_time} />],
            ]}
          />
        </>
      )}
    </Stack>
  );
}
