import type { ReactNode } from 'react';
import * as api from '../../shared/api/threat-reports';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Select } from '../../shared/ui/controls';
import { deliveryMessages } from '../../shared/ui/deliveries/messages';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Muted, Prose, Row, Spacer, Stack, Strong } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { Section } from '../../shared/ui/report/Section';
import { Sheet } from '../../shared/ui/report/Sheet';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { CommentaryDialog, SendDialog, TestDialog } from './issue-dialogs';
import { threatReportMessages } from './messages';
import { monthsFrom, useMonthName } from './months';

interface Props {
  plan: api.MonthlyPlan;
  asked: string | undefined;
  onMonth: (month: string) => void;
  onSent: () => void;
}

export function Preview({ plan, asked, onMonth, onSent }: Props): ReactNode {
  const t = useMessages(threatReportMessages);
  const { noMail } = useMessages(deliveryMessages);
  const { can, tenant } = useTenant();
  const { time } = useFormats();
  const monthName = useMonthName();
  const months = monthsFrom(plan.month);
  const month = months.find((one) => one === asked) ?? plan.month;
  const isAllowed = can(api.previewReport, { month });
  const request = useCall(api.previewReport, isAllowed ? { body: { month } } : undefined);
  if (!isAllowed) return <Forbidden />;

  // The month before stays drawn while this one loads, and must not be commented on or sent in its place.
  const issue = request.data?.report.current.from.startsWith(month) ? request.data : undefined;
  const whyNoMail = !plan.can_mail && tenant.kind !== 'demo' && noMail;
  return (
    <Stack style={{ maxWidth: 960 }}>
      <Row $wrap>
        <Select
          aria-label={t.month}
          style={{ width: 200 }}
          value={month}
          onChange={({ currentTarget }) => onMonth(currentTarget.value)}
        >
          {months.map((one) => (
            <option key={one} value={one}>
              {one > plan.month ? t.soFar({ month: monthName(one) }) : monthName(one)}
            </option>
          ))}
        </Select>
        {issue && (
          <>
            <Muted>
              {issue.sent_time ? t.sent({ time: time(Date.parse(issue.sent_time), 'date') }) : t.notSent}
            </Muted>
            <Spacer />
            <Opener call={api.setCommentary} dialog={<CommentaryDialog {...{ month, issue }} />}>
              {issue.commentary.text ? t.editComment : t.comment}
            </Opener>
            <Opener
              call={api.sendTestReport}
              whyNot={whyNoMail}
              dialog={<TestDialog {...{ month, onSent }} />}
            >
              {t.test}
            </Opener>
            <Opener
              call={api.sendReport}
              look="primary"
              whyNot={whyNoMail || (month > plan.month && t.notOver)}
              dialog={<SendDialog {...{ month, issue, onSent }} />}
            >
              {issue.sent_time ? t.sendAgain : t.send}
            </Opener>
          </>
        )}
      </Row>
      <Loaded request={request} failureTitle={t.previewFailed}>
        {(shown) => (
          <>
            <Card as="section" aria-label={t.mail} style={{ padding: '16px min(32px, 4%)' }}>
              <Stack>
                <p>
                  <Muted>{t.subject}: </Muted>
                  <Strong>{visible(shown.subject)}</Strong>
                </p>
                <Prose>{visible(shown.letter)}</Prose>
                {shown.commentary.text && (
                  <Section title={t.commentary}>
                    <Prose>{visible(shown.commentary.text)}</Prose>
                  </Section>
                )}
              </Stack>
            </Card>
            <Sheet report={shown.report} asMailed={shown} isBusy={request.isLoading} />
          </>
        )}
      </Loaded>
    </Stack>
  );
}
