import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/compliance';
import { readSchedule, runNear, writeSchedule, type Schedule } from '../../../shared/time/schedule';
import { isTimeZone } from '../../../shared/time/zone';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { useDisplay } from '../../../shared/ui/display';
import { Facts } from '../../../shared/ui/Panel';
import { ResultDialog } from '../../../shared/ui/ResultDialog';
import { isWholeSchedule, ScheduleFields } from '../../../shared/ui/schedule/ScheduleFields';
import { useRuleWords } from '../../../shared/ui/schedule/words';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { useFormats } from '../../../shared/ui/Time';
import { changeMessages } from './messages';
import { useDeviceCount } from './use-device-count';

const USUAL: Schedule = { frequency: 'DAILY', weekdays: [], monthDay: 1, time: '02:00' };

/** A schedule in words, and when it next runs. */
function useDescription(settings: Partial<api.ScanSettings>): { text: string; next?: string } {
  const t = useMessages(changeMessages);
  const [ruleWords, formats, { now }] = [useRuleWords(), useFormats(), useTenant()];
  const { scan_schedule: rule, scan_timezone } = settings;
  const zone = scan_timezone || 'UTC';
  const schedule = readSchedule(rule ?? '');
  const run = schedule && isTimeZone(zone) ? runNear(schedule, zone, now(), 'next') : undefined;
  return {
    text: rule ? ruleWords(rule, zone) : t.noSchedule,
    next: run === undefined ? undefined : formats.time(run, 'second'),
  };
}

export function ScheduleDialog(): ReactNode {
  const t = useMessages(changeMessages);
  const { can, whyNot } = useTenant();
  const request = useCall(api.getScanSettings, {});
  const { text, next } = useDescription(request.data ?? {});
  if (request.data && can(api.setScanSettings) && !whyNot(api.setScanSettings))
    return <ScheduleForm held={request.data} />;
  return (
    <ResultDialog title={t.scheduleTitle}>
      <Loaded request={request}>
        {() => (
          <Facts
            facts={[
              [t.scheduleLabel, text],
              [t.next, next],
            ]}
          />
        )}
      </Loaded>
    </ResultDialog>
  );
}

function ScheduleForm({ held }: { held: Partial<api.ScanSettings> }): ReactNode {
  const t = useMessages(changeMessages);
  const [{ client }, { timeZone }] = [useTenant(), useDisplay()];
  const changed = useChanged();
  const devices = useDeviceCount();
  const stored = readSchedule(held.scan_schedule ?? '');
  const [edits, setEdits] = useState<Partial<Schedule & { zone: string }>>({});
  const draft = { ...(stored ?? USUAL), zone: held.scan_timezone || timeZone, ...edits };
  const edit = (change: typeof edits): void => setEdits({ ...edits, ...change });
  const body = { scan_schedule: writeSchedule(draft), scan_timezone: draft.zone };
  const [before, after] = [useDescription(held), useDescription(body)];
  const isValid = isWholeSchedule(draft);
  const isChanged = before.text !== after.text;

  async function submit(): Promise<void> {
    await client.call(api.setScanSettings, { body });
    changed('set-compliance-schedule', t.scheduled, body);
  }

  return (
    <ChangeDialog
      title={t.scheduleTitle}
      width={520}
      submitLabel={t.save}
      isValid={isValid}
      isDisabled={!isChanged}
      hasEdits={isChanged && Object.keys(edits).length > 0}
      onSubmit={submit}
    >
      {held.scan_schedule && !stored && (
        <Notice tone="warning">{t.cannotShow({ rule: held.scan_schedule })}</Notice>
      )}
      <ScheduleFields value={draft} onChange={edit} />
      {!isChanged && <Facts facts={[[t.next, before.next]]} />}
      {isChanged && isValid && (
        <ChangeReview
          changes={[{ label: t.scheduleLabel, before: before.text, after: after.text }]}
          devices={devices}
        >
          {after.next && t.nextRun({ time: after.next })}
        </ChangeReview>
      )}
    </ChangeDialog>
  );
}
