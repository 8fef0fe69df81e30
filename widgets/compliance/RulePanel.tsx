import type { ReactNode } from 'react';
import { getBenchmarkRule, searchDevicesOnRule, type RuleDetails } from '../../shared/api/compliance';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Clipped, Code, Muted, Prose, Row, Spacer, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader, Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { systemsText } from './columns';
import { complianceMessages } from './messages';
import { Outcomes } from './Outcomes';
import { RuleSwitch } from './RuleSwitch';
import { EVERYTHING } from './source';

interface Props {
  setId: string;
  ruleId: string;
  name: string | undefined;
  hasDevices?: boolean;
  onClose: () => void;
}

export function RulePanel({ setId, ruleId, name, hasDevices, onClose }: Props): ReactNode {
  const t = useMessages(complianceMessages);
  const params = { setId, ruleId };
  const details = useCall(getBenchmarkRule, { params });
  const devices = useCall(searchDevicesOnRule, hasDevices ? { params, body: EVERYTHING } : undefined);
  return (
    <Stack $gap={16}>
      <PanelHeader title={visible(name ?? details.data?.rule_name ?? t.rule)} onClose={onClose} />
      <Loaded request={devices}>
        {(found) => (
          <Outcomes page={found}>
            {({ device_id, device_name, os_version }) => (
              <Row>
                <PageLink to={toDevice(device_id)}>
                  <Clipped>{visible(device_name)}</Clipped>
                </PageLink>
                <Spacer />
                <Muted as={Clipped}>{visible(os_version ?? '')}</Muted>
              </Row>
            )}
          </Outcomes>
        )}
      </Loaded>
      <Loaded request={details}>{(rule) => <Details {...{ setId, rule }} />}</Loaded>
    </Stack>
  );
}

function Details({ setId, rule }: { setId: string; rule: RuleDetails }): ReactNode {
  const t = useMessages(complianceMessages);
  const { procedure, steps } = rule.remediation ?? {};
  const fix = `${procedure ?? ''}\n\n${steps ?? ''}`;
  const texts = [
    [t.description, rule.description],
    [t.rationale, rule.rationale],
    [t.impact, rule.impact],
    [t.remediation, fix.trim()],
  ] as const;
  return (
    <>
      <Facts
        facts={[
          [t.state, <RuleSwitch key="" {...{ setId, rule }} />],
          [t.section, visible(rule.section_name ?? '')],
          [t.profile, visible(rule.profile?.join(', ') ?? '')],
          [t.systems, visible(systemsText(rule))],
        ]}
      />
      {texts.map(
        ([title, text]) =>
          text && (
            <Section key={title} title={title}>
              <Fenced text={text} />
            </Section>
          ),
      )}
    </>
  );
}

/** The vendor writes Markdown. Only its code blocks are drawn as such, and the rest stays text. */
function Fenced({ text }: { text: string }): ReactNode {
  return text.split('```').map((part, index) => {
    const shown = visible(part.trim());
    return shown && (index % 2 === 1 ? <Code key={index}>{shown}</Code> : <Prose key={index}>{shown}</Prose>);
  });
}
