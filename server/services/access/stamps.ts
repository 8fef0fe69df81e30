/** Who made and last changed a record, and its version. */
import type { Stamps } from '../../../shared/api/roles';
import { isoTime } from '../../../shared/time/relative';
import { ApiError } from '../../errors';

export interface Stamp {
  version: number;
  createdBy: string;
  updatedBy: string;
  createTime: number;
  updateTime: number;
}

export function stamped(by: string, before?: Stamp): Stamp {
  const now = Date.now();
  const { version = 0, createdBy = by, createTime = now } = before ?? {};
  return { version: version + 1, createdBy, createTime, updatedBy: by, updateTime: now };
}

export function wireStamps({ createdBy, updatedBy, createTime, updateTime }: Stamp): Stamps {
  return {
    created_by: createdBy,
    updated_by: updatedBy,
    create_time: isoTime(createTime),
    update_time: isoTime(updateTime),
  };
}

export function checkVersion(seen: number | null | undefined, current = 0): void {
  if ((seen ?? current) === current) return;
  const message = 'Someone else changed this after you opened it. Open it again to see their change.';
  throw new ApiError(409, 'VERSION_CONFLICT', message);
}
