import { useState, type ReactNode } from 'react';
import { isoTime, MINUTE } from '../../time/relative';
import { instantOf, wallClock } from '../../time/zone';
import { defineMessages, fill, useMessages } from '../catalogue';
import { FormDialog } from '../Dialog';
import { useDisplay } from '../display';
import { TextField } from '../Field';
import type { TimeRange } from '../../search/state';

const messages = defineMessages('custom-range', {
  title: 'Custom range',
  from: 'From',
  until: 'Until',
  hint: fill('Times are in {zone}. The range stops just before this time.'),
  incomplete: 'Give a whole date and time.',
  backwards: 'This must be later than the start.',
  apply: 'Apply',
});

interface Props {
  initial: { start: string; end: string };
  onChange: (range: TimeRange) => void;
  onClose: () => void;
}

export function CustomRangeDialog({ initial, onChange, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const { timeZone } = useDisplay();
  const toMinute = (time: number): string => wallClock(time, timeZone).slice(0, 16);
  const [from, setFrom] = useState(() => toMinute(Date.parse(initial.start)));
  const [until, setUntil] = useState(() => toMinute(Date.parse(initial.end) + MINUTE - 1));
  const [start, end] = [instantOf(from, timeZone), instantOf(until, timeZone)];
  const box = { type: 'datetime-local', max: '9999-12-31T00:00' };

  function apply(): Promise<void> {
    onChange({ start: isoTime(start), end: isoTime(end) });
    return Promise.resolve();
  }

  return (
    <FormDialog
      title={t.title}
      width={380}
      submitLabel={t.apply}
      isValid={start < end}
      onSubmit={apply}
      onClose={onClose}
    >
      <TextField
        {...box}
        label={t.from}
        problem={Number.isNaN(start) && t.incomplete}
        value={from}
        onChange={setFrom}
      />
      <TextField
        {...box}
        label={t.until}
        hint={t.hint({ zone: timeZone })}
        problem={Number.isNaN(end) ? t.incomplete : start >= end && t.backwards}
        value={until}
        onChange={setUntil}
      />
    </FormDialog>
  );
}
