import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MAX_LAYOUT_NAME_LENGTH } from '../../shared/api/dashboard';
import * as api from '../../shared/api/published-layouts';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { FormDialog } from '../../shared/ui/Dialog';
import { CheckField, SelectField, TextField } from '../../shared/ui/Field';
import { Clipped, Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { useAction, useRequest } from '../../shared/ui/request';
import { scrollCue } from '../../shared/ui/scroll-cue';
import { Failure, Loaded, Notice } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { dashboardMessages } from './messages';
import type { View } from './use-view';

const AUDIENCES = ['all', 'chosen'] as const;

interface Props {
  view: View;
  /** What is published has changed. */
  onChange: () => void;
  onClose: () => void;
}

export function PublishDialog({ view, onChange, onClose }: Props): ReactNode {
  const t = useMessages(dashboardMessages);
  const kit = useMessages(kitMessages);
  const { tenant, client: own, reach, emit } = useTenant();
  const toast = useToast();
  // A layout is best arranged over a customer's data, so it can be published from there too.
  const client = (tenant.parent_org_key && reach?.(tenant.parent_org_key).client) || own;
  const published = useRequest([], (signal) => client.call(api.listPublications, {}, signal));
  const withdrawing = useAction();
  // Most people have a layout by the default name, which would hide one that is published under it.
  const [typed, setTyped] = useState(
    view.layout.name === t.defaultName ? t.defaultPublishedName : view.layout.name,
  );
  const [audience, setAudience] = useState<(typeof AUDIENCES)[number]>('all');
  const [chosen, setChosen] = useState<string[]>([]);
  const name = typed.trim();
  const lacksCustomers = audience === 'chosen' && chosen.length === 0;

  async function publish(): Promise<void> {
    // The first steps are the MSSP's to take.
    const items = view.layout.layout.items.filter(({ i }) => i !== 'getting-started');
    const layout = { name, active: false, layout: { ...view.layout.layout, items, filters: view.filters } };
    const customers = audience === 'chosen' ? chosen : undefined;
    await client.call(api.publishLayout, { body: { layout, customers } });
    emit('action', { action: 'publish-layout', name, customers });
    toast({ text: t.published({ name }) });
    onChange();
  }

  async function withdraw(customer: string | undefined): Promise<void> {
    await client.call(api.withdrawLayout, { query: { customer } });
    emit('action', { action: 'withdraw-layout', customer });
    published.reload();
    onChange();
  }

  const holding = (layoutName: string, who: string, customer?: string): ReactNode => (
    <>
      <Muted as={Clipped}>{visible(layoutName)}</Muted>
      <LinkButton
        aria-label={t.withdrawFrom({ name: who })}
        onClick={() => withdrawing.run(() => withdraw(customer))}
      >
        {t.withdraw}
      </LinkButton>
    </>
  );

  return (
    <FormDialog
      title={t.publishTitle}
      width={520}
      submitLabel={t.publishSubmit}
      isValid={name !== '' && !lacksCustomers}
      isDisabled={!published.data?.customers.length || lacksCustomers}
      onSubmit={publish}
      onClose={onClose}
    >
      <Loaded request={published}>
        {({ for_all, customers }) =>
          customers.length === 0 ? (
            <Notice>{t.noCustomers}</Notice>
          ) : (
            <>
              <p>{t.publishReach}</p>
              <TextField
                label={t.publishedName}
                maxLength={MAX_LAYOUT_NAME_LENGTH}
                problem={name === '' && kit.required}
                value={typed}
                onChange={setTyped}
              />
              <SelectField
                label={t.audience}
                options={AUDIENCES}
                labelOf={(option) => t[`audience_${option}`]}
                value={audience}
                onChange={setAudience}
              />
              <List as="ul" $gap={2} aria-label={t.publishedNow}>
                {for_all && (
                  <Row as="li">
                    <Clipped>{t.allCustomers}</Clipped>
                    <Spacer />
                    {holding(for_all, t.allCustomers)}
                  </Row>
                )}
                {customers
                  .filter(({ layout_name }) => audience === 'chosen' || layout_name)
                  .map(({ org_key, name, layout_name }) => (
                    <Row as="li" key={org_key}>
                      {audience === 'chosen' ? (
                        <CheckField
                          label={visible(name)}
                          value={chosen.includes(org_key)}
                          onChange={(isOn) =>
                            setChosen(isOn ? [...chosen, org_key] : chosen.filter((key) => key !== org_key))
                          }
                        />
                      ) : (
                        <Clipped>{t.keepsOwn({ name })}</Clipped>
                      )}
                      <Spacer />
                      {layout_name && holding(layout_name, name, org_key)}
                    </Row>
                  ))}
              </List>
              {withdrawing.error && <Failure error={withdrawing.error} />}
              <Muted>{t.publishLeavesOut}</Muted>
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}

const List = styled(Stack)`
  max-height: 240px;
  overflow: auto;
  ${scrollCue}

  &:empty {
    display: none;
  }
`;
