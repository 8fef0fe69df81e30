import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { searchDevices } from '../../../shared/api/devices';
import { FITNESSES, fitnessOf } from '../../../shared/live-query/targets';
import { useMessages } from '../../../shared/ui/catalogue';
import { useSettled } from '../../../shared/ui/hooks';
import { Muted, Stack, Strong } from '../../../shared/ui/layout';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { inventoryCriteriaOf, isWhole, type Target } from './draft';
import { formMessages } from './messages';

const MOST_COUNTED = 2000;
const MOST_NAMED = 50;
const REST = 300;

/** The target's devices, by whether they can answer. */
export function Split({ target }: { target: Target }): ReactNode {
  const t = useMessages(formMessages);
  const { now } = useTenant();
  const settled = useSettled(target, REST);
  const sort = [{ field: 'name', order: 'ASC' as const }];
  const body = { criteria: inventoryCriteriaOf(settled), sort, start: 1, rows: MOST_COUNTED };
  const request = useCall(searchDevices, isWhole(settled) ? { body } : undefined);
  if (!isWhole(target)) return null;
  const whenNone = { all: t.noDevices, devices: t.noDevices, policies: t.emptyPolicy, groups: t.emptyGroup };
  return (
    <Loaded request={request} failureTitle={t.splitFailed}>
      {({ rows, total }) => {
        const parts = FITNESSES.map((fitness) => ({
          fitness,
          names: rows
            .filter((device) => fitnessOf(device, now()) === fitness)
            .map(({ name }) => visible(name)),
        })).filter(({ names }) => names.length > 0);
        const isHopeless = parts[0]?.fitness !== 'COMPATIBLE' && total <= rows.length;
        return (
          <Stack $gap={0} role="status" aria-busy={request.isLoading || settled !== target}>
            {isHopeless && (
              <Notice tone="warning">{total === 0 ? whenNone[settled.kind] : t.noDevices}</Notice>
            )}
            {parts.map(({ fitness, names }) => (
              <details key={fitness}>
                <Line>
                  {fitness === 'COMPATIBLE' ? (
                    <Strong>{t[fitness](names.length)}</Strong>
                  ) : (
                    t[fitness](names.length)
                  )}
                </Line>
                <Muted>
                  {names.slice(0, MOST_NAMED).join(', ')}{' '}
                  {names.length > MOST_NAMED && t.andMore({ count: names.length - MOST_NAMED })}
                </Muted>
              </details>
            ))}
            {total > rows.length && <Muted>{t.partlySplit({ count: rows.length, total })}</Muted>}
          </Stack>
        );
      }}
    </Loaded>
  );
}

const Line = styled.summary`
  line-height: 24px;
  cursor: pointer;
`;
