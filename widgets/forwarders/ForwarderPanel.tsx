import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/forwarders';
import { addressOf, destinationOf, STORAGE_MEMBERS } from '../../shared/forwarders/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button, Pill } from '../../shared/ui/controls';
import { Code, Muted, Row, Stack } from '../../shared/ui/layout';
import { Facts, Section, type Fact } from '../../shared/ui/Panel';
import { useAction } from '../../shared/ui/request';
import { Failure, Loaded, Loading, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { constraintInWords, explained, refusalOf } from './describe';
import { ForwarderDialog } from './editor/ForwarderDialog';
import { forwarderMessages, useTerm } from './messages';
import { DeleteDialog, SwitchDialog } from './StateDialogs';

interface Props {
  forwarder: api.Forwarder;
}

export function State({ isOn }: { isOn: boolean }): ReactNode {
  const t = useMessages(forwarderMessages);
  return <Pill $tone={isOn ? 'good' : 'plain'}>{isOn ? t.on : t.off}</Pill>;
}

export function ForwarderPanel({ forwarder, onDeleted }: Props & { onDeleted: () => void }): ReactNode {
  const t = useMessages(forwarderMessages);
  const term = useTerm();
  const { enabled, version_constraint, current_version: version, create_time, update_time } = forwarder;
  const destination = destinationOf(forwarder);
  const constraint = constraintInWords(t, version_constraint);
  return (
    <>
      <Row $wrap $gap={6}>
        <Opener call={api.updateForwarder} dialog={<ForwarderDialog id={forwarder.id} />}>
          {t.edit}
        </Opener>
        <Opener call={api.updateForwarder} dialog={<SwitchDialog forwarder={forwarder} />}>
          {enabled ? t.switchOff : t.switchOn}
        </Opener>
        <Opener call={api.deleteForwarder} dialog={<DeleteDialog {...{ forwarder, onDeleted }} />}>
          {t.remove}
        </Opener>
      </Row>
      <Facts
        facts={[
          [t.state, <State isOn={enabled} />],
          [t.type, term(forwarder.type)],
          [t.schema, version && version !== version_constraint ? t.now({ constraint, version }) : constraint],
          [t.destination, term(destination)],
          ...STORAGE_MEMBERS[destination].map((name): Fact => [t[name], visible(forwarder[name] ?? '')]),
          [t.created, create_time && <Time value={create_time} />],
          [t.changed, update_time && <Time value={update_time} />],
        ]}
      />
      <Health key={addressOf(forwarder)} forwarder={forwarder} />
      {forwarder.type === api.FILTERED_TYPE && <FilterList forwarder={forwarder} />}
    </>
  );
}

function Health({ forwarder }: Props): ReactNode {
  const t = useMessages(forwarderMessages);
  const { client, tenant } = useTenant();
  const { run, isBusy, error } = useAction();
  const [hasPassed, setPassed] = useState(false);

  async function check(): Promise<void> {
    setPassed(false);
    const verdict = await client.call(api.checkForwarderHealth, { params: { configId: forwarder.id } });
    if (verdict?.error_code) throw refusalOf(t, verdict);
    setPassed(true);
  }

  const passed = (tenant.kind === 'demo' ? t.simulatedHealthy : t.healthy)({
    address: visible(addressOf(forwarder)),
  });
  return (
    <Section title={t.health} aside={<Button onClick={() => run(check)}>{t.checkHealth}</Button>}>
      <div aria-live="polite">
        {isBusy && <Loading />}
        {error && <Failure error={explained(t, forwarder, error)} title={t.unhealthy} />}
        {!isBusy &&
          !error &&
          (hasPassed ? <Notice tone="good">{passed}</Notice> : <Muted>{t.healthHint}</Muted>)}
      </div>
    </Section>
  );
}

function FilterList({ forwarder }: Props): ReactNode {
  const t = useMessages(forwarderMessages);
  const term = useTerm();
  const request = useCall(api.listFilters, { params: { configId: forwarder.id } });
  return (
    <Section title={t.filters}>
      <Loaded request={request} failureTitle={t.filtersFailed}>
        {(filters) => (
          <Stack $gap={8}>
            {!filters.some(({ enabled }) => enabled) && <Muted>{t.unfiltered}</Muted>}
            {filters.map(({ id, name, action, enabled, query }) => (
              <Stack key={id} $gap={4}>
                <Row $wrap>
                  <Pill $tone={action.toUpperCase() === 'INCLUDE' ? 'accent' : 'warning'}>
                    {term(action.toUpperCase())}
                  </Pill>
                  {visible(name)}
                  {!enabled && <Pill>{t.filterOff}</Pill>}
                </Row>
                <Code>{visible(query)}</Code>
              </Stack>
            ))}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
