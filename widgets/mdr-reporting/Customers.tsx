/** Where last month's report stands for each customer. */
import { useRef, type ReactNode } from 'react';
import type { DeliveryStatus } from '../../shared/api/deliveries';
import type { MonthlyPlan, ReportStanding } from '../../shared/api/threat-reports';
import { toThreatReports } from '../../shared/search/notification-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { DeliveryPill } from '../../shared/ui/deliveries/DeliveryPill';
import { useWidth } from '../../shared/ui/hooks';
import { Muted, Row } from '../../shared/ui/layout';
import { Card, NARROW_WIDTH, PlainTable } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { Section } from '../../shared/ui/Panel';
import { visible } from '../../shared/ui/text';
import { threatReportMessages } from './messages';
import { useMonthName } from './months';

const STATUSES: DeliveryStatus[] = ['FAILED', 'PENDING', 'SENT', 'CANCELLED', 'WITHHELD'];

export function Customers({ plan }: { plan: MonthlyPlan }): ReactNode {
  const t = useMessages(threatReportMessages);
  const monthName = useMonthName();
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;

  function standing({ deliveries, recipients }: ReportStanding): ReactNode {
    const present = STATUSES.filter((status) => deliveries[status]);
    if (present.length > 0)
      return present.map((status) => (
        <DeliveryPill key={status} status={status} count={deliveries[status]} />
      ));
    return recipients > 0 ? <Muted>{t.waiting}</Muted> : <Pill $tone="warning">{t.nobody}</Pill>;
  }

  return (
    <Card ref={root}>
      <Section title={monthName(plan.month)}>
        <PlainTable>
          <thead>
            <tr>
              {[t.customer, ...(isNarrow ? [] : [t.recipientList, t.commentary]), t.delivery].map(
                (heading) => (
                  <th key={heading}>{heading}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {plan.customers.map((customer) => (
              <tr key={customer.org_key}>
                <td>
                  <PageLink
                    org={customer.org_key}
                    to={toThreatReports(customer.recipients > 0 ? 'report' : 'recipients')}
                  >
                    {visible(customer.name)}
                  </PageLink>
                  {isNarrow && (
                    <Muted as="div">
                      {[t.recipientCount(customer.recipients), customer.has_commentary && t.commentary]
                        .filter(Boolean)
                        .join(' · ')}
                    </Muted>
                  )}
                </td>
                {!isNarrow && <td>{customer.recipients}</td>}
                {!isNarrow && <td>{customer.has_commentary ? t.written : <Muted>{t.none}</Muted>}</td>}
                <td>
                  <Row $wrap $gap={4}>
                    {standing(customer)}
                  </Row>
                </td>
              </tr>
            ))}
          </tbody>
        </PlainTable>
      </Section>
    </Card>
  );
}
