import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/compliance';
import { DAY } from '../../../shared/time/relative';
import {
  FREQUENCIES,
  readSchedule,
  runNear,
  WEEKDAYS,
  writeSchedule,
  type Schedule,
} from '../../../shared/time/schedule';
import { isTimeZone } from '../../../shared/time/zone';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeReview } from '../../../shared/ui/ChangeReview';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { useDisplay } from '../../../shared/ui/display';
import { CheckField, SelectField, TextField } from '../../../shared/ui/Field';
import { Row } from '../../../shared/ui/layout';
import { Facts } from '../../../shared/ui/Panel';
import { ResultDialog } from '../../../shared/ui/ResultDialog';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { useFormats } from '../../../shared/ui/Time';
import { changeMessages } from './messages';
import { useDeviceCount } from './use-device-count';

const USUAL: Schedule = { frequency: 'DAILY', weekdays: [], monthDay: 1, time: '02:00' };
const MONTH_DAYS = Array.from({ length: 31 }, (_, index) => index + 1);
const A_MONDAY = Date.UTC(2024, 0, 1);

function weekdayName(day: string, locale: string, weekday: 'long' | 'short'): string {
  return new Date(A_MONDAY + WEEKDAYS.indexOf(day) * DAY).toLocaleDateString(locale, {
    weekday,
    timeZone: 'UTC',
  });
}

/** A schedule in words, and when it next runs. */
function useDescription(settings: Partial<api.ScanSettings>): { text: string; next?: string } {
  const t = useMessages(changeMessages);
  const [{ locale }, formats, { now }] = [useDisplay(), useFormats(), useTenant()];
  const { scan_schedule: rule, scan_timezone } = settings;
  const zone = scan_timezone || 'UTC';
  const schedule = readSchedule(rule ?? '');
  if (!schedule) return { text: rule ? t.otherRule({ rule, zone }) : t.noSchedule };
  const { frequency, weekdays, monthDay: day, time } = schedule;
  const days = new Intl.ListFormat(locale).format(weekdays.map((name) => weekdayName(name, locale, 'long')));
  const run = isTimeZone(zone) ? runNear(schedule, zone, now(), 'next') : undefined;
  const texts = {
    DAILY: t.daily({ time, zone }),
    WEEKLY: t.weekly({ days, time, zone }),
    MONTHLY: t.monthly({ day, time, zone }),
  };
  return { text: texts[frequency], next: run === undefined ? undefined : formats.time(run, 'second') };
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
  const [{ client }, { locale, timeZone }] = [useTenant(), useDisplay()];
  const changed = useChanged();
  const devices = useDeviceCount();
  const stored = readSchedule(held.scan_schedule ?? '');
  const [edits, setEdits] = useState<Partial<Schedule & { zone: string }>>({});
  const draft = { ...(stored ?? USUAL), zone: held.scan_timezone || timeZone, ...edits };
  const { frequency, weekdays, monthDay, time, zone } = draft;
  const edit = (change: typeof edits): void => setEdits({ ...edits, ...change });
  const body = { scan_schedule: writeSchedule(draft), scan_timezone: zone };
  const [before, after] = [useDescription(held), useDescription(body)];
  const lacksDays = frequency === 'WEEKLY' && weekdays.length === 0;
  const isValid = !lacksDays && time !== '';
  const isChanged = before.text !== after.text;
  const zones = new Set([
    held.scan_timezone || timeZone,
    'UTC',
    timeZone,
    ...Intl.supportedValuesOf('timeZone'),
  ]);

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
      <SelectField
        label={t.repeats}
        options={FREQUENCIES}
        labelOf={(name) => t[name]}
        value={frequency}
        onChange={(next) => edit({ frequency: next })}
      />
      {frequency === 'WEEKLY' && (
        <Row $wrap $gap={12} role="group" aria-label={t.weekdays}>
          {WEEKDAYS.map((day) => (
            <CheckField
              key={day}
              label={weekdayName(day, locale, 'short')}
              value={weekdays.includes(day)}
              onChange={(isOn) =>
                edit({ weekdays: isOn ? [...weekdays, day] : weekdays.filter((other) => other !== day) })
              }
            />
          ))}
        </Row>
      )}
      {lacksDays && <Notice tone="warning">{t.noWeekday}</Notice>}
      {frequency === 'MONTHLY' && (
        <SelectField
          label={t.monthDay}
          hint={t.monthDayHint}
          options={MONTH_DAYS}
          labelOf={String}
          value={monthDay}
          onChange={(next) => edit({ monthDay: next })}
        />
      )}
      <TextField
        label={t.time}
        type="time"
        problem={!time && t.noTime}
        value={time}
        onChange={(next) => edit({ time: next })}
      />
      <SelectField
        label={t.zone}
        options={[...zones]}
        labelOf={(name) => name.replaceAll('_', ' ')}
        value={zone}
        onChange={(next) => edit({ zone: next })}
      />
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
