/** The review of a change that can move devices from one policy to another. */
import type { ReactNode } from 'react';
import type { Call } from '../../api/call';
import { listPolicies } from '../../api/policies';
import type { Move, Rank } from '../../api/policy-assignment';
import { MerlonError } from '../../client/errors';
import { useMessages } from '../catalogue';
import { ChangeReview, type Change } from '../ChangeReview';
import { Stack, Strong } from '../layout';
import type { Request } from '../request';
import { Failure } from '../States';
import { useCall, useTenant } from '../tenant';
import { DeviceNames } from './DeviceNames';
import { assignmentMessages } from './messages';

export interface Preview extends Request<Move[]> {
  /** Asks again just before the save, and rejects if the answer is no longer what was shown. */
  confirm: () => Promise<void>;
}

function gistOf(moves: Move[]): string {
  const lines = moves.map((move) => [move.current_policy?.id, move.new_policy?.id, move.asset_count].join());
  return lines.sort().join(' ');
}

/** It rests without a body. */
export function usePreview<Body>(
  call: Call<{ body: Body; answer: { preview: Move[] }; result: Move[] }>,
  body: NoInfer<Body> | undefined,
): Preview {
  const t = useMessages(assignmentMessages);
  const { client } = useTenant();
  const request = useCall(call, body === undefined ? undefined : { body });
  async function confirm(): Promise<void> {
    if (body === undefined || !request.data) return;
    if (gistOf(await client.call(call, { body })) === gistOf(request.data)) return;
    request.reload();
    throw new MerlonError('invalid', t.stale);
  }
  return { ...request, confirm };
}

/** For a change that cannot move a device, and so needs no asking. */
export const NO_MOVES: Preview = {
  data: [],
  error: undefined,
  isLoading: false,
  reload: () => undefined,
  confirm: () => Promise.resolve(),
};

export function AssignmentReview({ changes, preview }: { changes: Change[]; preview: Preview }): ReactNode {
  const t = useMessages(assignmentMessages);
  const moves = preview.isLoading ? undefined : preview.data;
  const policies = useCall(listPolicies, moves?.length ? {} : undefined).data;
  const total = moves?.reduce((sum, { asset_count }) => sum + asset_count, 0);
  function nameOf(rank: Rank | null): string {
    if (!rank) return t.noPolicy;
    return (
      policies?.find(({ id }) => id === rank.id)?.name ??
      rank.name ??
      t.unnamedPolicy({ id: String(rank.id) })
    );
  }
  return (
    <>
      <ChangeReview changes={changes} devices={preview.isLoading ? 'counting' : total}>
        {total !== undefined && (total === 0 ? t.noneMoved : t.moved(total))}
      </ChangeReview>
      {preview.error && <Failure error={preview.error} title={t.previewFailed} onRetry={preview.reload} />}
      {Boolean(moves?.length) && (
        <Stack as="ul" $gap={4} aria-label={t.moves}>
          {moves?.map((move, index) => (
            <li key={index}>
              <DeviceNames
                filter={move.assets_search_definition ?? { query: move.asset_query }}
                total={move.asset_count}
              >
                <Strong>{t.devices(move.asset_count)}</Strong>{' '}
                {t.move({ from: nameOf(move.current_policy), to: nameOf(move.new_policy) })}
              </DeviceNames>
            </li>
          ))}
        </Stack>
      )}
    </>
  );
}
