/** What runs, schedules and answers are searched by. */
import { catalogue, merged, type FieldCatalogue } from '../query/fields';

export const RUN_FIELDS = catalogue({
  text: 'name sql created_by',
  exact: 'id template_id recommended_query_id',
  enum: 'status',
  time: 'create_time',
});

export const TEMPLATE_FIELDS = catalogue({
  text: 'name sql created_by',
  exact: 'id recommended_query_id',
  enum: 'schedule.status schedule.recurrence',
  time: 'create_time next_run_time last_run_create_time',
});

const DEVICE_FIELDS = catalogue({
  text: 'device.name device.policy_name',
  integer: 'device.id device.policy_id',
  enum: 'status device.os',
});

export const SUMMARY_FIELDS = merged(
  DEVICE_FIELDS,
  catalogue({ text: 'error_description', integer: 'total_results', time: 'finish_time' }),
);

export function fieldOf(column: string): string {
  return `fields.${column}`;
}

export function resultFields(columns: string[]): FieldCatalogue {
  const own: FieldCatalogue = new Map(columns.map((column) => [fieldOf(column), 'text']));
  return merged(DEVICE_FIELDS, catalogue({ time: 'time_received' }), own);
}
