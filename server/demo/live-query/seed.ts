/** A short history, whose answers come from the engine like any other. */
import type { Question } from '../../../shared/api/live-query';
import { DAY, MINUTE } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { RECOMMENDED_QUERIES } from '../../services/live-query/recommended';
import { DEMO_ANALYST } from '../alerts';
import { NORTHWIND } from '../customers';
import { openRun, targetsOf } from './runs';
import { runIfDue, templateOf } from './schedules';
import { answerRun } from './sensors';
import { saveQuery } from './store';

const ORG = NORTHWIND.key;

function recommended(id: string, deployment_type?: string[]): Question {
  const { name = '', sql = '', os } = RECOMMENDED_QUERIES.find((query) => query.id === id) ?? {};
  return { name, sql, recommended_query_id: id, device_filter: { os, deployment_type } };
}

export async function addDemoQueries(core: Core, now: number): Promise<void> {
  function answerAt(time: number, id: string): Promise<void> {
    const lag = Date.now() - time;
    return answerRun(core, ORG, id, () => Date.now() - lag);
  }
  const runs: [Question, number][] = [
    [recommended('linux-packages'), now - 9 * DAY],
    [recommended('user-folder-processes', ['ENDPOINT']), now - 2 * MINUTE],
  ];
  for (const [question, time] of runs) {
    const targets = await targetsOf(core.database, ORG, question.device_filter);
    const asked = { ...question, created_by: DEMO_ANALYST };
    const run = await core.database.write((transaction) => openRun(transaction, ORG, asked, targets, time));
    await answerAt(time, run.id);
  }

  const schedule = {
    rrule: 'FREQ=WEEKLY;BYDAY=MO;BYHOUR=6;BYMINUTE=30;BYSECOND=0',
    timezone: 'America/New_York',
  };
  const body = { ...recommended('listening-ports', ['WORKLOAD']), schedule };
  const template = templateOf(body, DEMO_ANALYST, undefined, now - 7 * DAY);
  const due = Date.parse(template.wire.next_run_time ?? '');
  const id = await core.database.write(async (transaction) => {
    await saveQuery(transaction, 'template', ORG, template);
    return runIfDue(transaction, ORG, template.wire.id, due);
  });
  if (id) await answerAt(due, id);
}
