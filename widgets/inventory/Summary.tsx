import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Facet } from '../../shared/api/search';
import type { Filters } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { Muted, Row } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import type { Request } from '../../shared/ui/request';
import type { SearchStore } from '../../shared/ui/search/store';
import { useFormats } from '../../shared/ui/Time';
import { color, line, radius } from '../../shared/ui/tokens';
import { inventoryMessages } from './messages';

export interface Figure {
  label: string;
  count: number;
  /** The filter that lists what it counts. Without it, the figure only informs. */
  criteria?: Filters;
}

/** The rows that have any of these values of a field or, without them, any value at all. */
export function countIn(facets: Facet[], field: string, ids?: string[]): number {
  const values = facets.find((facet) => facet.field === field)?.values ?? [];
  return values.reduce((sum, { id, total }) => sum + ((ids?.includes(id) ?? true) ? total : 0), 0);
}

interface Props {
  store: SearchStore;
  request: Request<Figure[]>;
  /** Drawn before the figures. */
  children: ReactNode;
}

/** The whole view in figures, whatever the search. Each shows just what it counts. */
export function Summary({ store, request: { data, error, reload }, children }: Props): ReactNode {
  const t = useMessages(inventoryMessages);
  const kit = useMessages(kitMessages);
  const { number } = useFormats();
  const { state } = useStore(store.$view);
  const shown = state.query === '' && JSON.stringify([state.criteria, state.exclusions]);
  return (
    <Strip>
      <Line $gap={6}>
        {children}
        <Figures role="group" aria-label={t.summary}>
          {data?.map(({ label, count, criteria }) => {
            const content = (
              <>
                <strong>{number(count)}</strong> <Muted>{label}</Muted>
              </>
            );
            if (!criteria) return <Plain key={label}>{content}</Plain>;
            return (
              <Choosable
                as="button"
                key={label}
                aria-pressed={shown === JSON.stringify([criteria, {}])}
                onClick={() => store.change({ query: '', criteria, exclusions: {}, open: undefined })}
              >
                {content}
              </Choosable>
            );
          })}
          {error && (
            <Muted title={error.message}>
              {t.summaryFailed} <LinkButton onClick={reload}>{kit.retry}</LinkButton>
            </Muted>
          )}
        </Figures>
      </Line>
    </Strip>
  );
}

const Strip = styled(Row)`
  min-height: 36px;
  margin: -2px;
  padding: 2px;
  overflow: auto hidden;
  scrollbar-width: thin;
  container-type: inline-size;
`;

/** On a phone, several lines of them would leave no room for the list, so there they scroll. */
const Line = styled(Row)`
  flex: none;

  @container (min-width: 600px) {
    flex: 1;
    flex-wrap: wrap;
  }
`;

/** They wrap as one line with whatever stands before them. */
const Figures = styled.div`
  display: contents;
`;

const Plain = styled.span`
  padding: 5px 10px;
  white-space: nowrap;

  strong {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
`;

const Choosable = styled(Plain)`
  border: ${line};
  border-radius: ${radius.control};
  background: ${color.surface};

  &:hover {
    background: ${color.sunken};
  }
  &[aria-pressed='true'] {
    border-color: ${color.accent};
  }
`;
