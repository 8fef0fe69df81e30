import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../catalogue';
import { LinkButton, Pill } from '../controls';
import { useReadable } from '../language';
import { Clipped } from '../layout';
import { visible } from '../text';
import type { FacetConfig } from './config';
import { searchMessages } from './messages';
import type { SearchState } from '../../search/state';
import type { SearchStore } from './store';

interface Chip {
  field: string;
  value: string;
  isExcluded: boolean;
  text: string;
}

/** Each of a view's filters, in words. */
function useChips({ criteria, exclusions }: SearchState, facets: FacetConfig[]): Chip[] {
  const readable = useReadable();
  const t = useMessages(searchMessages);
  return [criteria, exclusions].flatMap((filters, index) => {
    return Object.entries(filters).flatMap(([field, values]) => {
      const { label = readable(field), labelOf = visible } =
        facets.find((facet) => facet.field === field) ?? {};
      return values.map((value) => {
        const text = index
          ? t.exclude({ field: label.toLowerCase(), value: labelOf(value) })
          : t.include({ field: label, value: labelOf(value) });
        return { field, value, text, isExcluded: index > 0 };
      });
    });
  });
}

export function FilterChips({
  store,
  state,
  facets,
}: {
  store: SearchStore;
  state: SearchState;
  facets: FacetConfig[];
}): ReactNode {
  const t = useMessages(searchMessages);
  const chips = useChips(state, facets);
  return (
    <>
      {chips.map(({ field, value, text, isExcluded }) => (
        <ChipButton
          as="button"
          key={`${isExcluded} ${field} ${value}`}
          $tone={isExcluded ? 'critical' : 'accent'}
          aria-label={t.removeFilter({ name: text })}
          onClick={() => store.setFacet(field, value, undefined)}
        >
          <Clipped>{text}</Clipped>
          <X />
        </ChipButton>
      ))}
      {chips.length > 0 && (
        <LinkButton onClick={() => store.change({ criteria: {}, exclusions: {} })}>{t.clear}</LinkButton>
      )}
    </>
  );
}

const ChipButton = styled(Pill)`
  max-width: min(320px, 100%);
  height: 24px;

  svg {
    width: 12px;
  }
`;
