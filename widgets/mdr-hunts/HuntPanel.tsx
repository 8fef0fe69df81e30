import type { ReactNode } from 'react';
import * as api from '../../shared/api/mdr-hunts';
import { poll } from '../../shared/client/poll';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener, useChanged } from '../../shared/ui/changes';
import { Button } from '../../shared/ui/controls';
import { Code, Muted, Prose, Row, Stack } from '../../shared/ui/layout';
import { MdrPill } from '../../shared/ui/mdr/MdrPill';
import { mdrMessages, useMdrLabel } from '../../shared/ui/mdr/messages';
import { DeleteNoteDialog, NoteCard, NoteForm } from '../../shared/ui/mdr/notes';
import { Facts, PanelHeader, Section } from '../../shared/ui/Panel';
import { useAction, useRequest } from '../../shared/ui/request';
import { Failure, Loaded } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { CancelDialog, CompleteDialog, failuresOf } from './EndDialogs';
import { huntMessages } from './messages';
import { HUNT_PACE } from './Preview';
import { Results } from './Results';

interface Props {
  id: string;
  /** The hunt has stopped searching, which the list may not know. */
  onSettled: () => void;
  onClose: () => void;
}

export function HuntPanel({ id, onSettled, onClose }: Props): ReactNode {
  const t = useMessages(huntMessages);
  const { client } = useTenant();
  const request = useRequest<api.Hunt | undefined>(id, (signal, report) => {
    async function ask(): Promise<api.Hunt | undefined> {
      const hunt = await client.call(api.getHunt, { params: { huntId: id } }, signal);
      if (hunt.results.some(api.isSearching)) return void report(hunt);
      onSettled();
      return hunt;
    }
    return poll(ask, HUNT_PACE, signal);
  });
  const data = request.interim ?? request.data;
  return (
    <Stack $gap={16}>
      <PanelHeader title={visible(data?.name ?? t.hunt)} onClose={onClose} />
      <Loaded request={{ ...request, data }}>{(hunt) => <Details hunt={hunt} />}</Loaded>
    </Stack>
  );
}

function Details({ hunt }: { hunt: api.Hunt }): ReactNode {
  const t = useMessages(huntMessages);
  const words = useMessages(mdrMessages);
  const label = useMdrLabel();
  const { window, sub_determination, closed_by } = hunt;
  const period = (
    <>
      <Time value={window.start} /> – <Time value={window.end} />
    </>
  );
  const stamp = (by: string, time: string | undefined): ReactNode => (
    <>
      {visible(by)} · <Time value={time} isRelative />
    </>
  );
  return (
    <>
      <Row $wrap>
        <MdrPill value={hunt.status} />
        <MdrPill value={hunt.determination} />
        {sub_determination && <Muted>{label(sub_determination)}</Muted>}
      </Row>
      {hunt.status === 'IN_PROGRESS' && <Actions hunt={hunt} />}
      {hunt.description && <Prose>{visible(hunt.description)}</Prose>}
      <Section title={t.results}>
        <Results results={hunt.results} hunt={hunt} />
      </Section>
      <Section title={t.ioc}>
        <Code>{visible(hunt.ioc)}</Code>
        <Facts
          facts={[
            [t.reportField, visible(hunt.report_name ?? '')],
            [t.period, period],
            [t.suppression, hunt.apply_suppression_rules ? t.applied : t.notApplied],
            [words.created, stamp(hunt.created_by, hunt.create_time)],
            [t.ended, closed_by && stamp(closed_by, hunt.close_time)],
          ]}
        />
      </Section>
      {hunt.completion_customer_note && (
        <Section title={words.customerNote}>
          <Prose>{visible(hunt.completion_customer_note)}</Prose>
        </Section>
      )}
      <Notes hunt={hunt} />
    </>
  );
}

function Actions({ hunt }: { hunt: api.Hunt }): ReactNode {
  const t = useMessages(huntMessages);
  const words = useMessages(mdrMessages);
  const { client, can, whyNot } = useTenant();
  const changed = useChanged();
  const { run, isBusy, error } = useAction();
  const barred = !hunt.may_change && words.reachesFurther;
  const unready = barred || (hunt.results.some(api.isSearching) && t.stillSearching);
  const reason = whyNot(api.retryHunt) ?? (unready || undefined);

  async function retry(): Promise<void> {
    await client.call(api.retryHunt, { params: { huntId: hunt.id }, body: {} });
    changed('retry-hunt', undefined, { id: hunt.id });
  }
  return (
    <>
      <Row $wrap $gap={6}>
        <Opener call={api.completeHunt} whyNot={unready} dialog={<CompleteDialog hunt={hunt} />}>
          {t.complete}
        </Opener>
        <Opener call={api.cancelHunt} whyNot={barred} dialog={<CancelDialog hunt={hunt} />}>
          {t.cancel}
        </Opener>
        {failuresOf(hunt) > 0 && can(api.retryHunt) && (
          <Button disabled={Boolean(reason)} title={reason} aria-busy={isBusy} onClick={() => run(retry)}>
            {t.retry}
          </Button>
        )}
      </Row>
      {error && <Failure error={error} />}
    </>
  );
}

function Notes({ hunt: { id: huntId, internal_notes, may_change } }: { hunt: api.Hunt }): ReactNode {
  const t = useMessages(huntMessages);
  const words = useMessages(mdrMessages);
  const { client, can, whyNot } = useTenant();
  const send = (note: string): Promise<unknown> =>
    client.call(api.addHuntNote, { params: { huntId }, body: { note } });
  const remove = (noteId: string): Promise<unknown> =>
    client.call(api.deleteHuntNote, { params: { huntId, noteId } });
  return (
    <Section title={t.notes}>
      <Stack $gap={8}>
        {internal_notes.length === 0 && <Muted>{words.noNotes}</Muted>}
        {internal_notes.map(({ id, author, note, create_time, may_delete }) => (
          <NoteCard key={id} author={author} time={create_time} text={note}>
            {may_delete && may_change && (
              <Opener
                call={api.deleteHuntNote}
                look="link"
                dialog={<DeleteNoteDialog text={note} remove={() => remove(id)} />}
              >
                {words.delete}
              </Opener>
            )}
          </NoteCard>
        ))}
        {may_change && can(api.addHuntNote) && (
          <NoteForm
            subject={huntId}
            label={t.newNote}
            ways={[{ label: words.addInternalNote, send }]}
            whyNot={whyNot(api.addHuntNote)}
          />
        )}
      </Stack>
    </Section>
  );
}
