import { useStore } from '@nanostores/react';
import { Ban } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Facet, FacetValue } from '../../api/search';
import { useMessages } from '../catalogue';
import { Checkbox, Choice, LinkButton } from '../controls';
import { Clipped, Heading, Muted, Stack } from '../layout';
import { kitMessages } from '../messages';
import { useRequest } from '../request';
import { Loaded } from '../States';
import { useTenant } from '../tenant';
import { visible } from '../text';
import { useFormats } from '../Time';
import { color, radius } from '../tokens';
import { steady } from '../steady';
import type { FacetConfig, SearchConfig, SearchSource } from './config';
import { searchMessages } from './messages';
import { withoutValue, type PinnedFilter } from '../../search/state';
import type { SearchStore } from './store';

const SHOWN_AT_FIRST = 5;

type Source = Pick<SearchSource<unknown>, 'facets'>;

/** A filtered field is counted without its own filter, so that its other values still show what they would add. */
async function loadFacets(
  source: Source,
  filter: PinnedFilter,
  fields: string[],
  grouped: boolean,
  signal: AbortSignal,
): Promise<Facet[]> {
  const filtered = fields.filter((field) => filter.criteria[field] ?? filter.exclusions[field]);
  const plain = fields.filter((field) => !filtered.includes(field));
  const loads = filtered.map(async (field) => {
    const rest = {
      criteria: withoutValue(filter.criteria, field),
      exclusions: withoutValue(filter.exclusions, field),
    };
    return ((await source.facets?.({ ...filter, ...rest }, [field], grouped, signal)) ?? []).filter(
      (facet) => facet.field === field,
    );
  });
  if (plain.length > 0 && source.facets) loads.push(source.facets(filter, plain, grouped, signal));
  return (await Promise.all(loads)).flat();
}

export const Facets = steady(function Facets({
  store,
  config,
}: {
  store: SearchStore;
  config: Pick<SearchConfig<unknown>, 'facets' | 'words' | 'hasNoExclusions'> & { source: Source };
}): ReactNode {
  const { source, facets } = config;
  const t = useMessages(searchMessages);
  const kit = useMessages(kitMessages);
  const { features } = useTenant();
  const { state, revision } = useStore(store.$search);
  const filter = useStore(store.$filter);
  const offered = facets.filter(({ isHidden }) => !isHidden);
  const fields = offered.map(({ field }) => field);
  const isGrouped = state.grouped && config.words.groupCounts !== undefined;
  const request = useRequest([filter, isGrouped, state.scope, revision], (signal) =>
    loadFacets(source, filter, fields, isGrouped, signal),
  );
  return (
    <Loaded request={request} failureTitle={t.filtersFailed}>
      {(counts) => (
        <Stack $gap={16} aria-busy={request.isLoading}>
          {isGrouped && <Muted>{config.words.groupCounts}</Muted>}
          {counts.some(({ isPartial }) => isPartial) && (
            <Muted>
              {t.countsPartial} <LinkButton onClick={request.reload}>{kit.retry}</LinkButton>
            </Muted>
          )}
          <NoValues>{t.noFacetValues}</NoValues>
          {offered
            .filter(({ feature }) => !feature || features?.includes(feature))
            .map((facet) => (
              <FacetGroup
                key={facet.field}
                {...{ store, filter }}
                config={facet}
                canExclude={!config.hasNoExclusions}
                counted={counts.find(({ field }) => field === facet.field)?.values}
              />
            ))}
        </Stack>
      )}
    </Loaded>
  );
});

interface GroupProps {
  config: FacetConfig;
  /** Absent if the answer left this field out. No count is then shown, rather than a false zero. */
  counted: FacetValue[] | undefined;
  canExclude: boolean;
  filter: PinnedFilter;
  store: SearchStore;
}

function FacetGroup({
  config: { field, label, labelOf = visible, fixed = [], isNumeric },
  counted,
  canExclude,
  filter,
  store,
}: GroupProps): ReactNode {
  const t = useMessages(searchMessages);
  const { number } = useFormats();
  const [isExpanded, setExpanded] = useState(false);
  const [included = [], excluded = []] = [filter.criteria[field], filter.exclusions[field]];
  const totals = new Map(counted?.map(({ id, total }) => [id, total]));
  const values = [...new Set([...fixed, ...totals.keys(), ...included, ...excluded])];
  if (isNumeric) values.sort((a, b) => Number(b) - Number(a));
  if (values.length === 0) return null;

  const isInUse = (value: string): boolean => included.includes(value) || excluded.includes(value);
  const first = values.filter(
    (value, index) => index < SHOWN_AT_FIRST || values.length <= SHOWN_AT_FIRST + 1 || isInUse(value),
  );
  return (
    <div role="group" aria-label={label}>
      <GroupHeading as="h2">{label}</GroupHeading>
      {(isExpanded ? values : first).map((value) => {
        const [isIn, isOut] = [included.includes(value), excluded.includes(value)];
        return (
          <Value key={value} $isExcluded={isOut}>
            <Choice title={visible(value)}>
              <Checkbox
                checked={isIn}
                onChange={() => store.setFacet(field, value, isIn ? undefined : 'include')}
              />
              <Name $wraps={labelOf !== visible}>{labelOf(value)}</Name>
              <Count>{counted && number(totals.get(value) ?? 0)}</Count>
            </Choice>
            {canExclude && (
              <Exclude
                aria-label={t.excludeValue({ value: labelOf(value) })}
                title={t.excludeValue({ value: labelOf(value) })}
                aria-pressed={isOut}
                onClick={() => store.setFacet(field, value, isOut ? undefined : 'exclude')}
              >
                <Ban />
              </Exclude>
            )}
          </Value>
        );
      })}
      {first.length < values.length && (
        <LinkButton onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? t.showFewer : t.showMore({ count: values.length - first.length })}
        </LinkButton>
      )}
    </div>
  );
}

const GroupHeading = styled(Heading)`
  margin-bottom: 4px;
`;

/** Data is shortened, and the interface's own words are not. */
const Name = styled(Clipped)<{ $wraps: boolean }>`
  ${({ $wraps }) => $wraps && 'padding-block: 3px; line-height: 16px; white-space: normal;'}
`;

const Count = styled(Muted)`
  margin-left: auto;
  font-variant-numeric: tabular-nums;
  font-size: 12px;
`;

const Exclude = styled.button`
  display: grid;
  place-items: center;
  height: 24px;
  border-radius: ${radius.control};
  outline-offset: -2px;
  color: ${color.muted};

  svg {
    width: 13px;
  }
  &[aria-pressed='true'],
  &:hover {
    color: ${color.critical};
  }
`;

const NoValues = styled(Muted)`
  &:has(~ [role='group']) {
    display: none;
  }
`;

const Value = styled.div<{ $isExcluded: boolean }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 24px;
  align-items: center;

  ${Name} {
    text-decoration: ${({ $isExcluded }) => ($isExcluded ? 'line-through' : 'none')};
  }
  @media (hover: hover) {
    &:not(:hover, :focus-within) ${Exclude}[aria-pressed='false'] {
      opacity: 0;
    }
  }
`;
