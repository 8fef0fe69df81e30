/** Simulates a sensor sending its log, measuring itself and being reset. */
import type { SensorTask } from '../../../shared/api/sensor-diagnostics';
import { isoTime } from '../../../shared/time/relative';
import type { Reader, Transaction } from '../../store/database';
import { sql } from '../../store/sql';
import { Chance } from '../chance';

export type TaskRow = Omit<SensorTask, 'create_time'> & { create_time: number };

/** The newest first. */
export function tasksOf(reader: Reader, org: string, deviceId: number): Promise<TaskRow[]> {
  return reader.all(
    sql`SELECT * EXCLUDE (org_key, device_id) FROM sensor_tasks WHERE org_key = ${org} AND device_id = ${deviceId}
      ORDER BY create_time DESC, rowid DESC`,
  );
}

/** A reset ends monitoring too. */
export function isMonitored(tasks: TaskRow[]): boolean {
  return tasks.find(({ kind, status }) => kind !== 'LOGS' && status === 'COMPLETED')?.kind === 'MONITOR';
}

async function logOf(reader: Reader, org: string, deviceId: number, now: number): Promise<string> {
  const its = sql`org_key = ${org} AND device_id = ${deviceId}`;
  const lines = await reader.all<{ time: number; text: string }>(
    sql`SELECT registered_time AS time, concat('Registered ', name, ' (', os_version, ')') AS text
        FROM sensors WHERE org_key = ${org} AND id = ${deviceId}
      UNION ALL SELECT ${now}, concat('Running version ', sensor_version) FROM sensors WHERE org_key = ${org} AND id = ${deviceId}
      UNION ALL SELECT create_time, concat_ws(' ', 'Order', action, target, status) FROM sensor_actions WHERE ${its} AND status <> 'PENDING'
      UNION ALL SELECT update_time, concat_ws(' ', 'Update to', to_version, status, reason) FROM sensor_job_members
        WHERE ${its} AND status IN ('COMPLETED', 'FAILED')
      UNION ALL SELECT create_time, concat('Task ', kind) FROM sensor_tasks WHERE ${its} AND status = 'COMPLETED'
      ORDER BY time`,
  );
  if (isMonitored(await tasksOf(reader, org, deviceId))) {
    const chance = new Chance(`load ${deviceId} ${now}`);
    lines.push({
      time: now,
      text: `Performance: CPU ${chance.between(1, 6)}%, memory ${chance.between(90, 240)} MB`,
    });
  }
  return [
    '# A simulated log from a demo tenant',
    ...lines.map(({ time, text }) => `${isoTime(time)} ${text}`),
    '',
  ].join('\n');
}

export async function finishTasks(transaction: Transaction, until: number, now: number): Promise<void> {
  const due = await transaction.all<TaskRow & { org_key: string; device_id: number }>(
    sql`SELECT t.* FROM sensor_tasks t JOIN sensors s ON s.org_key = t.org_key AND s.id = device_id
      WHERE t.status = 'PENDING' AND is_online AND create_time <= ${until} ORDER BY create_time`,
  );
  for (const { org_key: org, id, device_id, kind } of due) {
    const content = kind === 'LOGS' ? await logOf(transaction, org, device_id, now) : null;
    await transaction.run(
      sql`UPDATE sensor_tasks SET status = 'COMPLETED', content = ${content} WHERE id = ${id}`,
    );
    if (kind === 'RESET')
      await transaction.run(
        sql`UPDATE sensors SET scan_status = 'STOPPED', scan_last_action_time = ${now}
          WHERE org_key = ${org} AND id = ${device_id} AND scan_status = 'IN_PROGRESS'`,
      );
  }
}
