import { catalogue } from './fields';

/** Of the sensors in an update job. */
export const JOB_SENSOR_FIELDS = catalogue({
  text: 'name os_version from_version to_version reason',
  enum: 'status',
  integer: 'device_id',
  time: 'update_time',
});
