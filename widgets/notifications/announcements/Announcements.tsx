import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/notifications';
import { catalogue } from '../../../shared/query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../../shared/ui/changes';
import { Pill } from '../../../shared/ui/controls';
import { Prose, Row } from '../../../shared/ui/layout';
import { noticesChanged } from '../../../shared/ui/notices/changes';
import { Facts } from '../../../shared/ui/Panel';
import { ListPage } from '../../../shared/ui/search/ListPage';
import type { Column } from '../../../shared/ui/table/columns';
import { agoCell, twoLines } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { announcementMessages, ruleMessages } from '../messages';
import type { TabProps } from '../rules/RuleList';
import { AnnounceDialog, type Place } from './AnnounceDialog';

const FIELDS = catalogue({ text: 'title text author' });

export function Announcements({ store, tabs }: TabProps): ReactNode {
  const t = useMessages(announcementMessages);
  const words = useMessages(ruleMessages);
  const { client, now } = useTenant();
  const changed = useChanged();
  const [tenants, setTenants] = useState<Place[]>();

  function status({ fields: { start, end } }: api.Announcement): ReactNode {
    if (start && Date.parse(start) > now()) return <Pill $tone="accent">{t.scheduled}</Pill>;
    return end && Date.parse(end) <= now() ? <Pill>{t.ended}</Pill> : <Pill $tone="good">{t.showing}</Pill>;
  }
  const columns: Column<api.Announcement>[] = [
    {
      id: 'headline',
      label: t.headline,
      width: 220,
      cell: ({ fields }) => twoLines(fields.title, fields.body),
    },
    { id: 'showing', label: words.status, width: 110, cell: status },
    { id: 'read', label: t.readBy, width: 100, cell: ({ read, reached }) => t.readOf({ read, reached }) },
    { id: 'time', label: t.made, width: 112, sortField: 'time', cell: ({ createdat }) => agoCell(createdat) },
  ];

  function panel({
    id,
    fields,
    action,
    where,
    author,
    read,
    reached,
    createdat,
    can_manage,
  }: api.Announcement): ReactNode {
    async function withdraw(): Promise<void> {
      await client.call(api.withdrawAnnouncement, { params: { announcementId: id } });
      store.change({ open: undefined });
      noticesChanged();
      changed('withdraw-announcement', t.withdrawn, { id });
    }
    const question = (
      <ChangeDialog
        title={t.withdrawTitle({ title: fields.title })}
        submitLabel={t.withdrawSubmit}
        submitLook="danger"
        onSubmit={withdraw}
      >
        <p>{t.withdrawReach(reached)}</p>
      </ChangeDialog>
    );
    const names = tenants?.filter(({ org_key }) => where.org_keys.includes(org_key)).map(({ name }) => name);
    return (
      <>
        {fields.body && <Prose>{visible(fields.body)}</Prose>}
        <Row>
          <Opener call={api.withdrawAnnouncement} whyNot={!can_manage && t.beyondRights} dialog={question}>
            {t.withdraw}
          </Opener>
        </Row>
        <Facts
          facts={[
            [t.link, visible(action?.url ?? '')],
            [words.tenants, visible(names?.join(', ') ?? '')],
            [t.audience, t[where.audience]],
            [t.readBy, t.readOf({ read, reached })],
            [t.start, <Time value={fields.start ?? createdat} />],
            [t.end, fields.end && <Time value={fields.end} />],
            [t.author, visible(author)],
          ]}
        />
      </>
    );
  }

  return (
    <ListPage
      {...{ store, tabs, columns, panel }}
      type="announcement"
      words={{ ...t, title: words.title }}
      fields={FIELDS}
      load={async (signal) => {
        const answer = await client.call(api.listAnnouncements, {}, signal);
        setTenants(answer.tenants);
        return answer.results;
      }}
      textsOf={({ fields, author }) => ({ title: fields.title, text: fields.body, author })}
      ordersOf={({ createdat }) => ({ time: createdat })}
      idOf={({ id }) => id}
      nameOf={({ fields }) => visible(fields.title)}
      actions={
        tenants && (
          <Opener call={api.announce} look="primary" dialog={<AnnounceDialog tenants={tenants} />}>
            {t.add}
          </Opener>
        )
      }
    />
  );
}
