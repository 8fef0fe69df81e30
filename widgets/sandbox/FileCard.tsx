import type { ReactNode } from 'react';
import { getSandboxVerdict, isUnfinished, requestSandbox } from '../../shared/api/sandbox';
import type { SlotProps } from '../../shared/element/slots';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Button, Pill } from '../../shared/ui/controls';
import { Dialog } from '../../shared/ui/Dialog';
import { Muted, Row, Spacer } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Card } from '../../shared/ui/page';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { shortHash } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { sandboxMessages } from './messages';
import { Report } from './Report';
import { RunDialog } from './RunDialog';
import { useFollowing, Verdict } from './Verdict';

/** The sandbox's part of a file's details. */
export function FileCard({ sha256 }: SlotProps['file.cards']): ReactNode {
  const t = useMessages(sandboxMessages);
  const kit = useMessages(kitMessages);
  const { tenant, can, whyNot, show } = useTenant();
  const request = useCall(getSandboxVerdict, { params: { sha256 }, query: { quiet: 'true' } });
  useFollowing(request.data, request.reload);
  if (!can(getSandboxVerdict) || whyNot(getSandboxVerdict)) return null;
  const report = (name: string): ReactNode => (
    <Dialog title={t.reportOn({ name })} width={640} onClose={() => show(null)}>
      <Report sha256={sha256} />
    </Dialog>
  );
  return (
    <Card>
      <Section title={t.title} aside={tenant.kind === 'demo' && <Pill>{kit.simulated}</Pill>}>
        <Loaded request={request} failureTitle={t.verdictFailed}>
          {(execution) => (
            <Row $wrap>
              <Row role="status">
                {execution ? <Verdict execution={execution} /> : <Muted>{t.noVerdict}</Muted>}
                {typeof execution?.score === 'number' && t.outOf({ score: execution.score })}
                {execution?.finish_time && (
                  <Muted>
                    <Time value={execution.finish_time} isRelative />
                  </Muted>
                )}
              </Row>
              <Spacer />
              {execution?.verdict && (
                <Button onClick={() => show(report(execution.file_name ?? shortHash(sha256)))}>
                  {t.showReport}
                </Button>
              )}
              {!(execution && isUnfinished(execution)) && (
                <Opener call={requestSandbox} dialog={<RunDialog sha256={sha256} />}>
                  {execution ? t.runAgain : t.runThis}
                </Opener>
              )}
            </Row>
          )}
        </Loaded>
      </Section>
    </Card>
  );
}
