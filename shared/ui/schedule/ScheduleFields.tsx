import { useState, type ReactNode } from 'react';
import { FREQUENCIES, WEEKDAYS, type Schedule } from '../../time/schedule';
import { useMessages } from '../catalogue';
import { useDisplay } from '../display';
import { CheckField, SelectField, TextField } from '../Field';
import { Row } from '../layout';
import { Notice } from '../States';
import { scheduleMessages, weekdayName } from './words';

const MONTH_DAYS = Array.from({ length: 31 }, (_, index) => index + 1);

export function isWholeSchedule({ frequency, weekdays, time }: Schedule): boolean {
  return time !== '' && (frequency !== 'WEEKLY' || weekdays.length > 0);
}

interface Props {
  value: Schedule & { zone: string };
  onChange: (change: Partial<Props['value']>) => void;
}

export function ScheduleFields({ value, onChange: edit }: Props): ReactNode {
  const [t, { locale, timeZone }] = [useMessages(scheduleMessages), useDisplay()];
  const { frequency, weekdays, monthDay, time, zone } = value;
  const [firstZone] = useState(zone);
  const zones = new Set([firstZone, 'UTC', timeZone, ...Intl.supportedValuesOf('timeZone'), zone]);
  const lacksDays = frequency === 'WEEKLY' && weekdays.length === 0;
  return (
    <>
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
    </>
  );
}
