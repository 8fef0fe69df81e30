import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { textOf, type Alert } from '../../../shared/api/alert';
import { getDetector, getNetworkDetails, getNetworkReplay } from '../../../shared/api/alert-details';
import { useMessages } from '../../../shared/ui/catalogue';
import { LinkButton } from '../../../shared/ui/controls';
import { Row } from '../../../shared/ui/layout';
import { Facts } from '../../../shared/ui/Panel';
import { Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { CloudSection } from './CloudSection';
import { panelMessages } from './messages';

function shown(value: unknown): string {
  return visible(textOf(value) ?? '');
}

export function NetworkSections({ alert }: { alert: Alert }): ReactNode {
  return (
    <>
      {alert.tms_rule_id && <Detector ruleId={alert.tms_rule_id} />}
      {alert.type === 'INTRUSION_DETECTION_SYSTEM' && <Traffic alertId={alert.id} />}
    </>
  );
}

function Detector({ ruleId }: { ruleId: string }): ReactNode {
  const t = useMessages(panelMessages);
  return (
    <CloudSection title={t.detector} call={getDetector}>
      <Loaded request={useCall(getDetector, { params: { ruleId } })}>
        {(detector) => (
          <Facts
            whenEmpty={t.nothingFurther}
            facts={[
              [t.abstract, shown(detector.detector_abstract)],
              [t.goal, shown(detector.detector_goal)],
              [t.falsePositives, shown(detector.false_positives)],
              [t.falseNegatives, shown(detector.false_negatives)],
              [t.comment, shown(detector.threat_public_comment)],
            ]}
          />
        )}
      </Loaded>
    </CloudSection>
  );
}

function Traffic({ alertId }: { alertId: string }): ReactNode {
  const t = useMessages(panelMessages);
  const [isReplayAsked, setReplayAsked] = useState(false);
  const input = { query: { alert_id: alertId } };
  const details = useCall(getNetworkDetails, input);
  const replay = useCall(getNetworkReplay, isReplayAsked ? input : undefined);
  return (
    <CloudSection title={t.traffic} call={getNetworkDetails}>
      <Loaded request={details}>
        {({ application_protocol, bytes_sent, bytes_received, duration_seconds, ja3 }) => (
          <Facts
            whenEmpty={t.nothingFurther}
            facts={[
              [t.protocol, shown(application_protocol)],
              [t.sent, typeof bytes_sent === 'number' && t.bytes(bytes_sent)],
              [t.received, typeof bytes_received === 'number' && t.bytes(bytes_received)],
              [t.duration, typeof duration_seconds === 'number' && t.seconds(duration_seconds)],
              [t.ja3, shown(ja3)],
            ]}
          />
        )}
      </Loaded>
      {details.data && !isReplayAsked && (
        <LinkButton onClick={() => setReplayAsked(true)}>{t.showReplay}</LinkButton>
      )}
      <Loaded request={replay}>
        {(steps) => (
          <ol>
            {steps.length === 0 && <li>{t.nothingFurther}</li>}
            {steps.map(({ direction, summary }, index) => (
              <Row as="li" key={index}>
                {direction === 'INBOUND' ? (
                  <ArrowLeft role="img" aria-label={t.received} />
                ) : (
                  <ArrowRight role="img" aria-label={t.sent} />
                )}
                {shown(summary)}
              </Row>
            ))}
          </ol>
        )}
      </Loaded>
    </CloudSection>
  );
}
