import type { ReactNode } from 'react';
import { getNoticeAddress } from '../../../shared/api/live-query';
import { runNear } from '../../../shared/time/schedule';
import { isTimeZone } from '../../../shared/time/zone';
import { useMessages } from '../../../shared/ui/catalogue';
import { Checkbox, Choice, LinkButton } from '../../../shared/ui/controls';
import { SelectField } from '../../../shared/ui/Field';
import { Muted, Stack } from '../../../shared/ui/layout';
import { isWholeSchedule, ScheduleFields } from '../../../shared/ui/schedule/ScheduleFields';
import { Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { useFormats } from '../../../shared/ui/Time';
import type { Draft } from './draft';
import { formMessages } from './messages';

interface Props {
  draft: Draft;
  /** A schedule that is being edited stays one. */
  isFixed: boolean;
  edit: (change: Partial<Draft>) => void;
}

export function When({
  draft: { isScheduled, schedule, keptRule, notifies },
  isFixed,
  edit,
}: Props): ReactNode {
  const t = useMessages(formMessages);
  const [{ now }, formats] = [useTenant(), useFormats()];
  const address = useCall(getNoticeAddress, {}).data?.address;
  const isKnown = isWholeSchedule(schedule) && isTimeZone(schedule.zone);
  const next = isKnown ? runNear(schedule, schedule.zone, now(), 'next') : undefined;
  return (
    <>
      {!isFixed && (
        <SelectField
          label={t.runs}
          options={['once', 'repeatedly'] as const}
          labelOf={(option) => t[option]}
          value={isScheduled ? 'repeatedly' : 'once'}
          onChange={(option) => edit({ isScheduled: option === 'repeatedly' })}
        />
      )}
      {isScheduled && keptRule && (
        <Notice>
          {t.keptRule({ rule: keptRule })}{' '}
          <LinkButton onClick={() => edit({ keptRule: undefined })}>{t.replaceRule}</LinkButton>
        </Notice>
      )}
      {isScheduled && !keptRule && (
        <>
          <ScheduleFields
            value={schedule}
            onChange={(change) => edit({ schedule: { ...schedule, ...change } })}
          />
          {next !== undefined && <Muted>{t.firstRun({ time: formats.time(next, 'minute') })}</Muted>}
        </>
      )}
      <Stack $gap={0}>
        <Choice>
          <Checkbox
            checked={notifies}
            disabled={!address && !notifies}
            onChange={() => edit({ notifies: !notifies })}
          />
          {t.notify}
        </Choice>
        {address === null && <Muted>{t.cannotNotify}</Muted>}
        {address && notifies && !isFixed && <Muted>{t.notifyTo({ address })}</Muted>}
      </Stack>
    </>
  );
}
