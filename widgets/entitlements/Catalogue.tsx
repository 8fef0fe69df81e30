import type { ReactNode } from 'react';
import * as api from '../../shared/api/entitlements';
import { useMessages } from '../../shared/ui/catalogue';
import { useReadable } from '../../shared/ui/language';
import { Card } from '../../shared/ui/page';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useSupportTerm } from '../../shared/ui/support/terms';
import { FoldingTable } from '../../shared/ui/table/FoldingTable';
import { useCall } from '../../shared/ui/tenant';
import { useReady } from '../../shared/ui/use-subject';
import { entitlementMessages } from './messages';

export function Catalogue(): ReactNode {
  const readable = useReadable();
  const t = useMessages(entitlementMessages);
  const term = useSupportTerm();
  const [catalog, features] = [useCall(api.getCatalog, {}), useCall(api.listFeatures, {})];
  useReady(Boolean(catalog.data && features.data));
  const areaOf = (widget: string): string =>
    readable(widget.replaceAll('-', '_').toUpperCase()).replace('Mdr', 'MDR').replace('Mssp', 'MSSP');
  return (
    <>
      <Card>
        <Section title={t.products}>
          <Loaded request={catalog}>
            {({ results }) => (
              <FoldingTable
                headings={[t.product, t.features]}
                rows={results.map((one) => [term(one.product_id), one.features.map(term).join(', ')])}
              />
            )}
          </Loaded>
        </Section>
      </Card>
      <Card>
        <Section title={t.features}>
          <Loaded request={features}>
            {({ results }) => (
              <FoldingTable
                headings={[t.feature, t.opens]}
                rows={results.map(({ feature, gates }) => [
                  term(feature),
                  gates.map(areaOf).sort().join(', '),
                ])}
              />
            )}
          </Loaded>
        </Section>
      </Card>
    </>
  );
}
