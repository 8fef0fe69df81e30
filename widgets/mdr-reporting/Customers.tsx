/** Where last month's report stands for each customer. */
import type { ReactNode } from 'react';
import type { DeliveryStatus } from '../../shared/api/deliveries';
import type { MonthlyPlan, ReportStanding } from '../../shared/api/threat-reports';
import { toThreatReports } from '../../shared/search/notification-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { DeliveryPill } from '../../shared/ui/deliveries/DeliveryPill';
import { Muted, Row } from '../../shared/ui/layout';
import { Card, PlainTable } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { Section } from '../../shared/ui/Panel';
import { visible } from '../../shared/ui/text';
import { threatReportMessages } from './messages';
import { useMonthName } from './months';

const STATUSES: DeliveryStatus[] = ['FAILED', 'PENDING', 'SENT', 'CANCELLED', 'WITHHELD'];

export function Customers({ plan }: { plan: MonthlyPlan }): ReactNode {
  const t = useMessages(threatReportMessages);
  const monthName = useMonthName();

  function standing({ deliveries, recipients }: ReportStanding): ReactNode {
    const present = STATUSES.filter((status) => deliveries[status]);
    if (present.length > 0)
      return present.map((status) => (
        <DeliveryPill key={status} status={status} count={deliveries[status]} />
      ));
    return recipients > 0 ? <Muted>{t.waiting}</Muted> : <Pill $tone="warning">{t.nobody}</Pill>;
  }

  return (
    <Card style={{ overflowX: 'auto' }}>
      <Section title={monthName(plan.month)}>
        <PlainTable>
          <thead>
            <tr>
              {[t.customer, t.recipientList, t.commentary, t.delivery].map((heading) => (
                <th key={heading} style={{ whiteSpace: 'nowrap' }}>
                  {heading}
                </th>
              ))}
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
                </td>
                <td>{customer.recipients}</td>
                <td>{customer.has_commentary ? t.written : <Muted>{t.none}</Muted>}</td>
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
