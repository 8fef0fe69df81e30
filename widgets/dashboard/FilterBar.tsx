import { RefreshCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { WORKFLOW_STATUSES } from '../../shared/api/alert';
import type { DashboardFilters } from '../../shared/api/dashboard';
import { listPolicies } from '../../shared/api/policies';
import { asMerlonError } from '../../shared/client/errors';
import { pinnedFilter } from '../../shared/search/state';
import { isoTime } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Checkbox, Choice, IconButton, LinkButton } from '../../shared/ui/controls';
import { useLabel } from '../../shared/ui/labels';
import { Clipped, Muted, Row, Spacer } from '../../shared/ui/layout';
import { Menu, MenuItem } from '../../shared/ui/Menu';
import { Popover } from '../../shared/ui/Popover';
import { TimeRangeMenu } from '../../shared/ui/search/TimeRangeMenu';
import { Loaded } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFeed } from '../../shared/ui/tiles/feed';
import { asSearchState, minimumSeverityOf, NOT_CLOSED, SEVERITIES } from '../../shared/ui/tiles/filters';
import { Time } from '../../shared/ui/Time';
import { useToast } from '../../shared/ui/Toasts';
import { dashboardMessages } from './messages';
import { opening } from './opening';
import { withPart, type LayoutShelf } from './use-layouts';
import type { View } from './use-view';

const STATUS_SETS = [NOT_CLOSED, [], ...WORKFLOW_STATUSES.map((status) => [status])];

interface ChooserProps<T> {
  label: string;
  options: T[];
  labelOf: (option: T) => string;
  value: T;
  onChange: (value: T) => void;
}

function Chooser<T>({ label, options, labelOf, value, onChange }: ChooserProps<T>): ReactNode {
  return (
    <Menu trigger={opening(labelOf(value))} label={label}>
      {options.map(labelOf).map((words, index) => (
        <MenuItem
          key={words}
          isChosen={words === labelOf(value)}
          onSelect={() => onChange(options[index] ?? value)}
        >
          {words}
        </MenuItem>
      ))}
    </Menu>
  );
}

function Policies({
  chosen,
  onChange,
}: {
  chosen: string[];
  onChange: (names: string[]) => void;
}): ReactNode {
  const t = useMessages(dashboardMessages);
  return (
    <Loaded request={useCall(listPolicies, {})}>
      {(policies) => {
        // A layout's policies may be another tenant's, and must still be there to untick.
        const names = [...new Set([...policies.map(({ name }) => name), ...chosen])];
        if (names.length === 0) return <Muted>{t.noPolicies}</Muted>;
        return names.map((name) => (
          <Choice key={name}>
            <Checkbox
              checked={chosen.includes(name)}
              onChange={() =>
                onChange(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name])
              }
            />
            <Clipped>{visible(name)}</Clipped>
          </Choice>
        ));
      }}
    </Loaded>
  );
}

export function FilterBar({ shelf, view }: { shelf: LayoutShelf; view: View }): ReactNode {
  const t = useMessages(dashboardMessages);
  const label = useLabel();
  const { can } = useTenant();
  const toast = useToast();
  const { asOf, refresh } = useFeed();
  const { layout, filters, ownFilters } = view;
  const { workflow_status: statuses = [], device_policy: policies = [] } = filters.criteria;
  const change = (part: Partial<DashboardFilters>): void => view.show(layout, { ...filters, ...part });
  const narrow = (field: string, values: string[]): void =>
    change({ criteria: { ...filters.criteria, [field]: values } });

  function statusLabel(set: string[]): string {
    if (set.length === 0) return t.anyStatus;
    return set.join() === NOT_CLOSED.join() ? t.notClosed : set.map(label).join(', ');
  }

  function keep(): void {
    shelf
      .change((all) => withPart(all, layout, { filters }))
      .then(
        () => toast({ text: t.keptFilters({ name: layout.name }) }),
        (error: unknown) =>
          toast({ text: t.notKept({ reason: asMerlonError(error).message }), isError: true, cause: error }),
      );
  }

  const policyLabel = policies.length > 1 ? t.somePolicies({ count: policies.length }) : policies[0];
  return (
    <Row $wrap role="group" aria-label={t.filters}>
      <TimeRangeMenu
        range={filters.time_range}
        pinned={pinnedFilter(asSearchState(filters), asOf).time_range}
        onChange={(time_range) => change({ time_range })}
      />
      <Chooser
        label={t.severity}
        options={SEVERITIES}
        labelOf={(level) => (level > 1 ? t.fromSeverity({ level }) : t.anySeverity)}
        value={minimumSeverityOf(filters)}
        onChange={(level) => narrow('minimum_severity', [String(level)])}
      />
      <Chooser
        label={t.status}
        options={STATUS_SETS}
        labelOf={statusLabel}
        value={statuses}
        onChange={(set) => narrow('workflow_status', set)}
      />
      {can(listPolicies) ? (
        <Popover trigger={opening(visible(policyLabel ?? t.anyPolicy))} label={t.policies}>
          {() => <Policies chosen={policies} onChange={(names) => narrow('device_policy', names)} />}
        </Popover>
      ) : (
        policyLabel && <Removable words={policyLabel} onRemove={() => narrow('device_policy', [])} />
      )}
      <Chooser
        label={t.counting}
        options={[false, true]}
        labelOf={(grouped) => (grouped ? t.countThreats : t.countAlerts)}
        value={filters.grouped}
        onChange={(grouped) => change({ grouped })}
      />
      {filters.query && <Removable words={filters.query} onRemove={() => change({ query: '' })} />}
      {JSON.stringify(filters) !== JSON.stringify(ownFilters) && (
        <Row $gap={12}>
          {shelf.maySave && !shelf.whyNotSave && <LinkButton onClick={keep}>{t.keepFilters}</LinkButton>}
          <LinkButton onClick={() => view.show(layout)}>{t.revertFilters}</LinkButton>
        </Row>
      )}
      <Spacer />
      <Row $gap={0}>
        <Counted>
          {t.updated} <Time value={isoTime(asOf)} isRelative />
        </Counted>
        <IconButton aria-label={t.refresh} title={t.refresh} onClick={refresh}>
          <RefreshCw />
        </IconButton>
      </Row>
    </Row>
  );
}

function Removable({ words, onRemove }: { words: string; onRemove: () => void }): ReactNode {
  return (
    <Button aria-label={useMessages(dashboardMessages).removeFilter({ words })} onClick={onRemove}>
      <Clipped style={{ maxWidth: 200 }}>{visible(words)}</Clipped>
      <X />
    </Button>
  );
}

const Counted = styled(Muted)`
  font-size: 12px;
`;
