import { ALERT_FIELDS } from './alert-fields';
import { catalogue, merged } from './fields';

export const QUEUE_FIELDS = merged(
  ALERT_FIELDS,
  catalogue({
    exact: 'queue_id customer assigned_to suppression_rule_id threat_hunt_id',
    enum: 'mdr_workflow_status mdr_determination_value mdr_sub_determination deployment_type',
    boolean: 'internal_notes_present',
  }),
);

export const RULE_FIELDS = catalogue({
  text: 'name description matches',
  exact: 'guid customer created_by',
  enum: 'status duration',
  time: 'create_time expires_at',
});

export const HUNT_FIELDS = catalogue({
  text: 'name description ioc report_name',
  exact: 'id customer created_by',
  enum: 'status determination outcome',
  time: 'create_time',
});
