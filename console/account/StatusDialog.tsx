import type { ReactNode } from 'react';
import { getServerStatus, type Report } from '../../shared/api/support';
import { useMessages } from '../../shared/ui/catalogue';
import { Dialog } from '../../shared/ui/Dialog';
import { useReadable } from '../../shared/ui/language';
import { Code, Muted, Prose } from '../../shared/ui/layout';
import { Facts, Section } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { clientFor } from '../session';
import { accountMessages } from './messages';

export function StatusDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(accountMessages);
  const request = useRequest([], (signal) => clientFor().call(getServerStatus, {}, signal));
  return (
    <Dialog title={t.status} width={640} onClose={onClose}>
      <Loaded request={request}>
        {({ version, start_time, storage_format, mail, read_only_mode, reports }) => (
          <>
            <Facts
              facts={[
                [t.version, version],
                [t.started, start_time && <Time value={start_time} />],
                [t.storage, storage_format],
                [t.mail, mail ? t.mailOn : t.mailOff],
                [t.mode, read_only_mode ? t.readOnly : t.readWrite],
              ]}
            />
            <Reports kind="feedback" all={reports} />
            <Reports kind="error" all={reports} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Reports({ kind, all }: { kind: Report['kind']; all: Report[] }): ReactNode {
  const readable = useReadable();
  const t = useMessages(accountMessages);
  const reports = all.filter((report) => report.kind === kind);

  return (
    <Section title={t[`reports_${kind}`]}>
      {reports.length === 0 && <Muted>{t.noReports}</Muted>}
      {reports.map(({ create_time, author, org_key, category, text }, index) => (
        <article key={index}>
          <Muted>
            <Time value={create_time} isRelative /> · {visible(author)} · {org_key} ·{' '}
            {kind === 'error' ? visible(category) : readable(category)}
          </Muted>
          {kind === 'error' ? <Code>{visible(text)}</Code> : <Prose>{visible(text)}</Prose>}
        </article>
      ))}
    </Section>
  );
}
