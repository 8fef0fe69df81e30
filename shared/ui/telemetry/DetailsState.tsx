import type { ReactNode } from 'react';
import { readActivity, type Activity } from '../../api/activity';
import { useMessages } from '../catalogue';
import { LinkButton } from '../controls';
import { kitMessages } from '../messages';
import type { Request } from '../request';
import { Failure, Loading, Notice } from '../States';
import { telemetryMessages } from './messages';

/** A detail job adds to a row, but may leave out what the row had. */
export function withDetails(row: Activity | undefined, details: Activity | undefined): Activity | undefined {
  return row && details ? readActivity({ ...row.wire, ...details.wire }) : (details ?? row);
}

/** Says why a detail job has added nothing. */
export function DetailsState({
  request,
  isEmpty,
}: {
  request: Request<{ found: Activity | undefined }>;
  isEmpty: boolean;
}): ReactNode {
  const t = useMessages(telemetryMessages);
  const kit = useMessages(kitMessages);
  const { data, error, isLoading, reload } = request;
  if (error) return <Failure error={error} title={t.detailsUnavailable} onRetry={reload} />;
  if (isLoading || !data) return isEmpty && <Loading />;
  return (
    !data.found && (
      <Notice>
        {t.detailsNotFound} <LinkButton onClick={reload}>{kit.retry}</LinkButton>
      </Notice>
    )
  );
}
