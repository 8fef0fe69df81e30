/** Finding out what is wrong with one sensor. */
import { declareCall } from './call';

const cloud = { scope: 'tenant', home: 'tenant', needsCloud: true } as const;
const asks = { ...cloud, method: 'PUT', access: 'write', permission: 'merlon.diagnostics:EXECUTE' } as const;
const DEVICE = '/adminServices/v5/device/{deviceId}';

export type TaskKind = 'LOGS' | 'MONITOR' | 'END_MONITOR' | 'RESET';

export interface SensorTask {
  id: string;
  kind: TaskKind;
  status: 'PENDING' | 'COMPLETED';
  requested_by?: string;
  create_time: string;
  /** The log, once the sensor has sent it. */
  content?: string | null;
}

interface Diagnostics {
  /** The newest first. */
  results: SensorTask[];
  performance_monitoring?: boolean;
}

type OfDevice = { params: { deviceId: number } };
type Asking<Body = object> = OfDevice & { body: Body; answer: { success?: boolean; message?: string } };

export const getSensorLogs = declareCall<OfDevice & { answer: Diagnostics; result: Diagnostics }>({
  ...cloud,
  method: 'GET',
  path: `${DEVICE}/logs`,
  access: 'read',
  permission: 'merlon.diagnostics:READ',
  read: (answer) => ({ ...answer, results: [...answer.results] }),
});

export const requestSensorLogs = declareCall<Asking>({ ...asks, path: `${DEVICE}/logs` });

export const monitorPerformance = declareCall<Asking<{ enabled: boolean }>>({
  ...asks,
  path: `${DEVICE}/performance-monitoring`,
});

export const resetSensor = declareCall<Asking>({ ...asks, path: `${DEVICE}/reset` });
