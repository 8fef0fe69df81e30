import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { listSections, type BenchmarkSet } from '../../shared/api/compliance';
import { useMessages } from '../../shared/ui/catalogue';
import { Select } from '../../shared/ui/controls';
import type { SearchStore } from '../../shared/ui/search/store';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { complianceMessages } from './messages';
import { scopeOf, type View } from './scope';
import { outlineOf } from './source';

const INDENT = '\u2003';

interface Props {
  store: SearchStore;
  view: View;
  set: BenchmarkSet;
  sets: BenchmarkSet[];
}

export function FilterSelects({ store, view, set, sets }: Props): ReactNode {
  const t = useMessages(complianceMessages);
  const { criteria } = useStore(store.$view).state;
  const hasRules = view !== 'devices';
  const sections = useCall(listSections, hasRules ? { params: { setId: set.id } } : undefined);

  function select(
    label: string,
    value: string,
    options: string[][],
    onChange: (next: string) => void,
  ): ReactNode {
    return (
      <Fitted
        aria-label={label}
        title={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Fitted>
    );
  }
  const criterion = (field: string, label: string, none: string, options: string[][]): ReactNode =>
    select(label, criteria[field]?.[0] ?? '', [['', none], ...options], (value) =>
      store.change({ criteria: { ...criteria, [field]: [value] }, open: undefined }),
    );

  const outline = outlineOf(sections.data ?? []).map(({ section_id, section_name, path }) => [
    section_id,
    INDENT.repeat(path.length - 1) + visible(section_name),
  ]);
  return (
    <>
      {select(
        t.set,
        set.id,
        sets.map(({ id, name, enabled }) => [id, enabled ? visible(name) : t.disabledSet({ name })]),
        (id) =>
          store.change({ scope: scopeOf(view, id), criteria: { ...criteria, section: [] }, open: undefined }),
      )}
      {hasRules &&
        criterion('section', t.section, sections.error ? t.sectionsFailed : t.allSections, outline)}
      {view === 'rules' &&
        criterion('state', t.state, t.onAndOff, [
          ['on', t.on],
          ['off', t.off],
        ])}
      {view === 'results' &&
        criterion('outcome', t.outcome, t.anyOutcome, [
          ['failing', t.failingSomewhere],
          ['passing', t.passingEverywhere],
        ])}
    </>
  );
}

const Fitted = styled(Select)`
  width: auto;
  max-width: 220px;
`;
