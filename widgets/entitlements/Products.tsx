import type { ReactNode } from 'react';
import * as api from '../../shared/api/entitlements';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener, useMay } from '../../shared/ui/changes';
import { Pill } from '../../shared/ui/controls';
import { useDisplay } from '../../shared/ui/display';
import { Muted, Row, Stack } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { TermPill, useSupportTerm } from '../../shared/ui/support/terms';
import { FoldingTable } from '../../shared/ui/table/FoldingTable';
import { useCall } from '../../shared/ui/tenant';
import { useFormats } from '../../shared/ui/Time';
import { entitlementMessages } from './messages';
import { DeactivateDialog } from './StateDialogs';
import { TermsDialog } from './TermsDialog';

export function Products({ account }: { account: api.Overview }): ReactNode {
  const t = useMessages(entitlementMessages);
  const term = useSupportTerm();
  const { number } = useFormats();
  const { locale } = useDisplay();
  const mayChange = useMay()(api.startExecution);
  const held = useCall(api.listEntitlements, {});
  const whyNot = account.has_trial_ended && t.trialEnded;
  const isTrial = account.mode === 'TRIAL';
  const dayOf = (time: string): string =>
    new Date(time).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });

  function cellsOf(one: api.Entitlement, _: number, all: api.Entitlement[]): ReactNode[] {
    const [product, first, days] = [
      term(one.product_id),
      dayOf(one.begin_date),
      one.custom_attr.retention_days,
    ];
    const notes = [
      one.eval && t.evaluation,
      one.origin === 'CARRIED_OVER' && t.carriedOver,
      days && t.keeps(days),
    ];
    const over = one.standing === 'IN_FORCE' ? (account.devices ?? 0) - (one.licenses ?? Infinity) : 0;
    const actions = (
      <Row key="actions" $gap={12} $wrap>
        <Opener
          call={api.startExecution}
          look="link"
          label={t.reentitleOne({ product })}
          whyNot={whyNot}
          dialog={<TermsDialog held={one} isTrial={isTrial} />}
        >
          {t.reentitle}
        </Opener>
        {one.status === 'active' && (
          <Opener
            call={api.deactivateEntitlement}
            look="link"
            label={t.deactivateOne({ product })}
            dialog={<DeactivateDialog held={one} all={all} />}
          >
            {t.deactivate}
          </Opener>
        )}
      </Row>
    );
    return [
      <Stack key="product" $gap={0}>
        {product}
        <Muted style={{ fontSize: 12, fontWeight: 400 }}>{notes.filter(Boolean).join(' · ')}</Muted>
      </Stack>,
      <TermPill key="standing" value={one.standing} />,
      <Row key="licenses">
        {one.licenses === null ? t.noLimit : number(one.licenses)}
        {over > 0 && <Pill $tone="warning">{t.exceeded({ count: over })}</Pill>}
      </Row>,
      one.end_date ? t.between({ first, last: dayOf(one.end_date) }) : t.since({ first }),
      ...(mayChange ? [actions] : []),
    ];
  }

  const entitle = (
    <Opener
      call={api.startExecution}
      look="primary"
      whyNot={whyNot}
      dialog={<TermsDialog isTrial={isTrial} />}
    >
      {t.entitle}
    </Opener>
  );
  return (
    <Card>
      <Section title={t.products} aside={entitle}>
        <Loaded request={held}>
          {({ results }) =>
            results.length === 0 ? (
              <Muted>{t.noProducts}</Muted>
            ) : (
              <FoldingTable
                headings={[t.product, t.status, t.licenses, t.term, ...(mayChange ? [t.actions] : [])]}
                rows={results.map(cellsOf)}
              />
            )
          }
        </Loaded>
      </Section>
    </Card>
  );
}
