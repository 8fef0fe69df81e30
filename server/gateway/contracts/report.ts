import * as v from 'valibot';
import { getReport } from '../../../shared/api/report';
import { faultOf, isDay, MAX_PERIOD_DAYS } from '../../../shared/time/periods';
import { contract, type Contract } from './contract';
import { timeZone } from './schemas';

const day = v.pipe(v.string(), v.check(isDay, 'It must be a day from the year 2000 on, such as 2026-03-02.'));

export const reportContracts: Contract[] = [
  contract(getReport, {
    query: v.pipe(
      v.object({ from: day, to: day, time_zone: v.optional(timeZone, 'UTC') }),
      v.check((period) => faultOf(period) !== 'BACKWARDS', 'The period ends before it starts.'),
      v.check(
        (period) => faultOf(period) !== 'TOO_LONG',
        `A period can be at most ${MAX_PERIOD_DAYS} days long.`,
      ),
    ),
  }),
];
