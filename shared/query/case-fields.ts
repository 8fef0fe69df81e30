import { catalogue } from './fields';

export const INCIDENT_FIELDS = catalogue({
  text: 'message description device_name assignee',
  exact: 'uuid alert_id',
  enum: 'state resolution detection_type priority',
  integer: 'edr_incident_id severity_id alert_count endpoint_count',
  time: 'first_seen last_seen created updated',
  boolean: 'suspected_breach assigned',
});

export const GRAPH_FIELDS = catalogue({
  text: 'name description created_by updated_by',
  exact: 'id incident_id',
  integer: 'node_count',
  time: 'create_time update_time',
});

export const NODE_FIELDS = catalogue({ text: 'label value added_by', enum: 'type' });
