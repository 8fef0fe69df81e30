import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/threat-reports';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../shared/ui/changes';
import { CheckField, SelectField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { Facts, Section } from '../../shared/ui/Panel';
import { useAction } from '../../shared/ui/request';
import { Failure, Loaded } from '../../shared/ui/States';
import { Switch } from '../../shared/ui/Switch';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { Time } from '../../shared/ui/Time';
import { threatReportMessages } from './messages';
import { Recipients } from './Recipients';
import { Template } from './Template';

const DAYS = Array.from({ length: api.LAST_DELIVERY_DAY }, (_, index) => index + 1);

export function Settings({ plan }: { plan: api.MonthlyPlan }): ReactNode {
  const t = useMessages(threatReportMessages);
  const { schedule, next_delivery_time: next } = plan;
  const change = (
    <Opener
      call={api.setReportSchedule}
      whyNot={plan.is_managed && t.managed}
      dialog={<ScheduleDialog start={schedule} />}
    >
      {t.editSchedule}
    </Opener>
  );
  return (
    <Stack style={{ maxWidth: 760 }}>
      <Card>
        <Recipients />
      </Card>
      <Card>
        <Section title={t.delivery} aside={change}>
          <Facts
            facts={[
              [
                t.schedule,
                schedule.enabled ? t.monthly({ day: schedule.day, zone: schedule.time_zone }) : t.paused,
              ],
              [t.next, next && <Time value={next} />],
            ]}
          />
          <CompanyName />
        </Section>
      </Card>
      <Card>
        <Template template={plan.template} />
      </Card>
    </Stack>
  );
}

function CompanyName(): ReactNode {
  const t = useMessages(threatReportMessages);
  const { client, can, whyNot } = useTenant();
  const changed = useChanged();
  const { run, error } = useAction();

  async function set(includeCompanyNameInReports: boolean): Promise<void> {
    await client.call(api.setReportConfiguration, { body: { includeCompanyNameInReports } });
    changed('save-report-settings', undefined);
  }

  return (
    <Loaded request={useCall(api.getReportConfiguration, {})}>
      {({ includeCompanyNameInReports: isOn }) => (
        <>
          <Row>
            <Switch
              isOn={isOn}
              disabled={!can(api.setReportConfiguration) || Boolean(whyNot(api.setReportConfiguration))}
              onChange={(next) => run(() => set(next))}
            >
              {t.companyName}
            </Switch>
          </Row>
          {error && <Failure error={error} title={t.saveFailed} />}
        </>
      )}
    </Loaded>
  );
}

function ScheduleDialog({ start }: { start: api.ReportSchedule }): ReactNode {
  const t = useMessages(threatReportMessages);
  const { client } = useTenant();
  const changed = useChanged();
  const [draft, setDraft] = useState(start);

  async function save(): Promise<void> {
    await client.call(api.setReportSchedule, { body: draft });
    changed('save-report-settings', t.scheduleSaved);
  }

  return (
    <ChangeDialog title={t.scheduleTitle} submitLabel={t.save} hasEdits={draft !== start} onSubmit={save}>
      <CheckField
        label={t.enabled}
        value={draft.enabled}
        onChange={(enabled) => setDraft({ ...draft, enabled })}
      />
      <FieldPairs>
        <SelectField
          label={t.day}
          options={DAYS}
          labelOf={String}
          value={draft.day}
          onChange={(day) => setDraft({ ...draft, day })}
        />
        <SelectField
          label={t.zone}
          options={[...new Set([start.time_zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])]}
          labelOf={(zone) => zone.replaceAll('_', ' ')}
          value={draft.time_zone}
          onChange={(time_zone) => setDraft({ ...draft, time_zone })}
        />
      </FieldPairs>
      <Muted as="p">{t.scheduleHint}</Muted>
    </ChangeDialog>
  );
}
