/** The list and the panel of either kind of rule. */
import type { ComponentProps, ReactNode } from 'react';
import { testRule } from '../../../shared/api/notification-rules';
import { catalogue } from '../../../shared/query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, Opener, useChanged } from '../../../shared/ui/changes';
import { Button, Pill } from '../../../shared/ui/controls';
import { Row, Spacer } from '../../../shared/ui/layout';
import { Facts, type Fact } from '../../../shared/ui/Panel';
import { useAction } from '../../../shared/ui/request';
import { ListPage } from '../../../shared/ui/search/ListPage';
import { Failure, Notice } from '../../../shared/ui/States';
import { Switch } from '../../../shared/ui/Switch';
import type { Column } from '../../../shared/ui/table/columns';
import { textCell, twoLines } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { ruleMessages } from '../messages';
import type { AnyRule } from './RuleDialog';

const FIELDS = catalogue({ text: 'name matches notifies status' });

export type TabProps = Pick<ComponentProps<typeof ListPage>, 'store' | 'tabs'>;

interface Props<Rule> extends TabProps {
  nothingEver: string;
  note: ReactNode;
  load: (signal: AbortSignal) => Promise<Rule[]>;
  idOf: (rule: Rule) => string;
  summaryOf: (rule: Rule) => string;
  lastColumn: Column<Rule>;
  factsOf: (rule: Rule) => Fact[];
  warningOf?: (rule: Rule) => string | undefined;
  /** For a new rule without one. It is absent until the form's choices have loaded. */
  dialogFor: ((rule?: Rule) => ReactNode) | undefined;
  whyNotAdd?: string;
  update: (rule: Rule) => Promise<unknown>;
  remove: (rule: Rule) => Promise<unknown>;
}

export function RuleList<Rule extends AnyRule>(props: Props<Rule>): ReactNode {
  const { store, tabs, note, nothingEver, load, idOf, summaryOf, dialogFor } = props;
  const t = useMessages(ruleMessages);
  const targetsOf = ({ emails, webhookUrl, inApp }: Rule): string[] => [
    ...emails,
    ...(webhookUrl ? [new URL(webhookUrl).host] : []),
    ...(inApp ? [t.console] : []),
  ];
  const status = ({ enabled }: Rule): ReactNode => (
    <Pill $tone={enabled ? 'good' : 'plain'}>{enabled ? t.on : t.off}</Pill>
  );
  const columns: Column<Rule>[] = [
    {
      id: 'name',
      label: t.name,
      width: 220,
      sortField: 'name',
      cell: (rule, drawn) => (
        <>
          {twoLines(rule.name, summaryOf(rule))}
          {!drawn.includes('status') && status(rule)}
        </>
      ),
    },
    {
      id: 'notifies',
      label: t.notifies,
      width: 380,
      showFrom: 900,
      cell: (rule) => textCell(targetsOf(rule).join(', ')),
    },
    { id: 'status', label: t.status, width: 84, cell: status },
    props.lastColumn,
  ];
  return (
    <ListPage
      {...{ store, tabs, note, columns, load, idOf }}
      type="notification-rule"
      words={{ ...t, nothingEver }}
      fields={FIELDS}
      textsOf={(rule) => ({
        name: rule.name,
        matches: summaryOf(rule),
        notifies: targetsOf(rule),
        status: rule.enabled ? t.on : t.off,
      })}
      nameOf={({ name }) => visible(name)}
      actions={
        dialogFor && (
          <Opener call={testRule} look="primary" whyNot={props.whyNotAdd} dialog={dialogFor()}>
            {t.add}
          </Opener>
        )
      }
      panel={(rule) => <RulePanel {...props} rule={rule} />}
    />
  );
}

function RulePanel<Rule extends AnyRule>({ rule, store, ...kind }: Props<Rule> & { rule: Rule }): ReactNode {
  const t = useMessages(ruleMessages);
  const { client, can, whyNot, tenant } = useTenant();
  const changed = useChanged();
  const { run, isBusy, error } = useAction();
  const { name, enabled, emails, webhookUrl, inApp } = rule;
  const id = kind.idOf(rule);
  const refusal = whyNot(testRule) ?? (rule.canManage ? undefined : t.beyondRights);
  const locked = { disabled: Boolean(refusal), title: refusal };
  const warning = kind.warningOf?.(rule);

  async function switchTo(isOn: boolean): Promise<void> {
    await kind.update({ ...rule, enabled: isOn });
    changed('save-notification-rule', undefined, { id });
  }

  async function test(): Promise<void> {
    await client.call(testRule, { params: { ruleId: id }, body: {} });
    store.change({ scope: 'log', query: '', open: undefined });
    changed('test-notification-rule', undefined, { id });
  }

  async function remove(): Promise<void> {
    await kind.remove(rule);
    store.change({ open: undefined });
    changed('delete-notification-rule', t.deleted({ name }), { id });
  }

  const question = (
    <ChangeDialog
      title={t.deleteTitle({ name })}
      submitLabel={t.deleteSubmit}
      submitLook="danger"
      onSubmit={remove}
    >
      <p>{t.deleteReach({ tenant: tenant.name })}</p>
    </ChangeDialog>
  );
  return (
    <>
      {can(testRule) && (
        <Row $wrap $gap={6}>
          <Opener call={testRule} whyNot={refusal} dialog={kind.dialogFor?.(rule)}>
            {t.edit}
          </Opener>
          {(emails.length > 0 || webhookUrl) && (
            <Button {...locked} aria-busy={isBusy} onClick={() => run(test)}>
              {t.test}
            </Button>
          )}
          <Opener call={testRule} whyNot={refusal} dialog={question}>
            {t.delete}
          </Opener>
          <Spacer />
          <Switch {...locked} isOn={enabled} onChange={(isOn) => run(() => switchTo(isOn))}>
            {enabled ? t.on : t.off}
          </Switch>
        </Row>
      )}
      {error && <Failure error={error} title={t.changeFailed} />}
      {warning && <Notice tone="warning">{warning}</Notice>}
      <Facts
        facts={[
          ...kind.factsOf(rule),
          [t.emails, emails.join(', ')],
          [t.webhook, webhookUrl && new URL(webhookUrl).origin],
          [t.console, inApp && t.yes],
          [t.changed, <Time value={rule.updatedAt} />],
          [t.changedBy, visible(rule.updatedBy)],
        ]}
      />
    </>
  );
}
