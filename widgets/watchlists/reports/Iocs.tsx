import { Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { MAX_QUERY_LENGTH } from '../../../shared/query/problems';
import { toSearch } from '../../../shared/search/destinations';
import { useMessages } from '../../../shared/ui/catalogue';
import { DangerDialog } from '../../../shared/ui/changes';
import { IconButton, LinkButton, Pill } from '../../../shared/ui/controls';
import { Code, Muted, Prose, Row, Spacer, Stack } from '../../../shared/ui/layout';
import { Menu, MenuItem } from '../../../shared/ui/Menu';
import { Section } from '../../../shared/ui/Panel';
import { Failure } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { fieldOf, iocsOf, queryOf } from '../../../shared/watchlists/iocs';
import { deleteIoc } from '../changes';
import { reportMessages, watchlistMessages } from '../messages';
import { useSwitch } from '../use-switch';

/** Whether one is enabled takes a request of its own. */
const SHOWN_AT_ONCE = 5;
const VALUES_SHOWN = 20;

export function Iocs({ report, isOwn }: { report: api.Report; isOwn: boolean }): ReactNode {
  const t = useMessages(reportMessages);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const iocs = iocsOf(report);
  const left = iocs.length - shown;
  return (
    <Section title={t.indicators} aside={<Muted>{iocs.length}</Muted>}>
      {iocs.slice(0, shown).map((ioc, index) => (
        <IocView key={ioc.id} {...{ report, ioc, isOwn }} number={index + 1} />
      ))}
      {left > 0 && (
        <LinkButton onClick={() => setShown(shown + 4 * SHOWN_AT_ONCE)}>
          {t.showMore({ count: Math.min(left, 4 * SHOWN_AT_ONCE) })}
        </LinkButton>
      )}
    </Section>
  );
}

function Values({ ioc: { values } }: { ioc: api.Ioc }): ReactNode {
  const t = useMessages(reportMessages);
  const more = values.length > VALUES_SHOWN ? [t.moreValues({ count: values.length - VALUES_SHOWN })] : [];
  return <Code>{[...values.slice(0, VALUES_SHOWN).map(visible), ...more].join('\n')}</Code>;
}

interface Props {
  report: api.Report;
  ioc: api.Ioc;
  isOwn: boolean;
  number: number;
}

export function IocView({ report, ioc, isOwn, number }: Props): ReactNode {
  const t = useMessages(reportMessages);
  const words = useMessages(watchlistMessages);
  const { client, can, whyNot, navigate, show } = useTenant();
  const act = useSwitch();
  const params = { reportId: report.id, iocId: ioc.id };
  // The older form has no ids that the vendor knows.
  const hasId = report.iocs_v2?.includes(ioc) ?? false;
  const { data: isIgnored, error, reload } = useCall(api.isIocIgnored, hasId ? { params } : undefined);
  const query = queryOf(ioc);

  function toggle(): void {
    act(
      isIgnored ? 'enable-ioc' : 'disable-ioc',
      async () => {
        await client.call(isIgnored ? api.heedIoc : api.ignoreIoc, { params });
        return isIgnored ? t.iocEnabled : t.iocDisabled;
      },
      { report_id: report.id, id: ioc.id },
    );
  }

  return (
    <Stack $gap={0} role="group" aria-label={t.iocNumber({ number })}>
      <Row>
        <Muted>
          {ioc.match_type === 'query'
            ? t.query
            : `${t[ioc.match_type] ?? ioc.match_type} · ${visible(fieldOf(ioc))}`}
        </Muted>
        {isIgnored && <Pill>{words.disabled}</Pill>}
        <Spacer />
        <Menu
          as={IconButton}
          trigger={<Ellipsis />}
          label={t.iocActions({ number })}
          isIconOnly
          placement="bottom-end"
        >
          <MenuItem
            whyNot={query.length > MAX_QUERY_LENGTH ? t.tooLongToSearch : undefined}
            onSelect={() => navigate(toSearch(query))}
          >
            {t.searchIt}
          </MenuItem>
          {isIgnored !== undefined && can(api.ignoreIoc) && (
            <MenuItem whyNot={whyNot(api.ignoreIoc)} onSelect={toggle}>
              {isIgnored ? t.enableIoc : t.disableIoc}
            </MenuItem>
          )}
          {isOwn && hasId && can(api.updateReport) && (
            <MenuItem
              whyNot={whyNot(api.updateReport) ?? (iocsOf(report).length === 1 ? t.lastIoc : undefined)}
              onSelect={() => show(<DeleteIocDialog {...{ report, ioc }} />)}
            >
              {t.deleteIoc}
            </MenuItem>
          )}
        </Menu>
      </Row>
      <Values ioc={ioc} />
      {error && <Failure error={error} onRetry={reload} />}
    </Stack>
  );
}

function DeleteIocDialog({ report, ioc }: Pick<Props, 'report' | 'ioc'>): ReactNode {
  const t = useMessages(reportMessages);
  const words = useMessages(watchlistMessages);
  const { client, tenant } = useTenant();
  return (
    <DangerDialog
      title={t.iocDeleteTitle}
      submitLabel={words.deleteNow}
      change={() => deleteIoc(client, { reportId: report.id, iocId: ioc.id })}
      news={['delete-ioc', t.iocDeleted, { report_id: report.id, id: ioc.id }]}
    >
      <Values ioc={ioc} />
      <Prose>{t.iocDeleteEffect({ name: report.title, tenant: tenant.name })}</Prose>
    </DangerDialog>
  );
}
