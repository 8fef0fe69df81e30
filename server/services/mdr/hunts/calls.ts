import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import * as api from '../../../../shared/api/mdr-hunts';
import { HUNT_FIELDS } from '../../../../shared/query/mdr-fields';
import { SECOND } from '../../../../shared/time/relative';
import { ApiError, notFound } from '../../../errors';
import { answer, type Exchange, type Handler } from '../../../gateway/exchange';
import { Listed, type Listing } from '../../../store/listed';
import { SEARCH_LIFETIME } from '../../job-owners';
import { auditAtDesk, checkMay, chosenSeats, notOnTeam } from '../desk';
import { actorOf } from '../tenant-writes';
import { checkOpen, endHunt } from './close';
import * as hunts from './hunt';
import { addHunt, runHunt } from './run';
import { startSweep, type Sweep } from './sweep';

/** An answer waits this long for the searches, so that quick ones need no second asking. */
const PATIENCE = SECOND / 2;

type OfHunt = Exchange & { params: { huntId: string } };

function outcomesOf({ results }: api.Hunt): string[] {
  return results.flatMap((result) => {
    if (api.isSearching(result)) return 'SEARCHING';
    return result.status === 'FAILED' ? 'FAILED' : result.results_count ? 'FOUND' : [];
  });
}

const LISTING: Listing<api.Hunt> = {
  fields: HUNT_FIELDS,
  lists: ['customer', 'outcome'],
  cellsOf: (hunt) => {
    const { id, name, description, ioc, report_name, status, determination, created_by } = hunt;
    const derived = {
      customer: hunt.orgs,
      outcome: outcomesOf(hunt),
      create_time: Date.parse(hunt.create_time),
    };
    return { id, name, description, ioc, report_name, status, determination, created_by, ...derived };
  },
};

function previewOf({ core, params }: Exchange): Sweep {
  const preview = core.mdr.previews.get(String(params.jobId));
  if (!preview) throw notFound('The job');
  return preview;
}

function changing(exchange: OfHunt, verb: string): hunts.StoredHunt {
  const hunt = hunts.changeableHunt(exchange, exchange.params.huntId);
  auditAtDesk(exchange, `${verb} the hunt "${hunt.name}"`, hunt.targets[0]);
  return hunt;
}

function checkAtRest(exchange: Exchange, { id }: hunts.StoredHunt): void {
  if (hunts.shownHunt(exchange, id).results.some(api.isSearching))
    throw new ApiError(409, 'HUNT_RUNNING', 'The hunt is still searching.');
}

/** Ending and searching again take turns, so that a hunt ends once and raises nothing afterwards. */
function whileOpen<T>(
  exchange: OfHunt,
  verb: string,
  work: (hunt: hunts.StoredHunt) => Promise<T>,
): Promise<T> {
  return exchange.core.mdr.inTurn(`hunt ${exchange.params.huntId}`, () => {
    const hunt = changing(exchange, verb);
    checkOpen(hunt);
    return work(hunt);
  });
}

async function end(
  exchange: OfHunt,
  hunt: hunts.StoredHunt,
  ending: Omit<Parameters<typeof endHunt>[2], 'actor'>,
): Promise<api.Hunt & { closed_count: number }> {
  const closed_count = await endHunt(exchange.core, hunt, { ...ending, actor: actorOf(exchange) });
  return { ...hunts.shownHunt(exchange, hunt.id), closed_count };
}

export const huntHandlers: Handler[] = [
  answer(api.searchHunts, (exchange) =>
    new Listed(exchange.core.database, LISTING, hunts.huntsOf(exchange)).search(exchange.body),
  ),

  answer(api.facetHunts, (exchange) =>
    new Listed(exchange.core.database, LISTING, hunts.huntsOf(exchange)).facets(exchange.body),
  ),

  answer(api.getHunt, (exchange) => hunts.shownHunt(exchange, exchange.params.huntId)),

  answer(api.startPreview, (exchange) => {
    const { core, body } = exchange;
    const { previews } = core.mdr;
    for (const [id, { expiresAt }] of previews) if (expiresAt <= Date.now()) previews.delete(id);
    const seats = chosenSeats(exchange, body, api.TO_HUNT);
    const job_id = randomUUID();
    const sweep = startSweep(core, { ...hunts.termsOf(body), seats, rows: 0 });
    previews.set(job_id, { ...sweep, expiresAt: Date.now() + SEARCH_LIFETIME });
    return { job_id };
  }),

  answer(api.getPreview, async (exchange) => {
    const { results, done } = previewOf(exchange);
    if ([...results.values()].some(api.isSearching))
      await Promise.race([done, pause(PATIENCE, undefined, { ref: false })]);
    return { results: [...results.values()] };
  }),

  answer(api.cancelPreview, (exchange) => {
    const { results, cancel } = previewOf(exchange);
    cancel();
    return { results: [...results.values()] };
  }),

  answer(api.createHunt, async (exchange) => {
    const { core, body } = exchange;
    const seats = chosenSeats(exchange, body, api.TO_HUNT);
    if (seats.length === 0) throw notOnTeam();
    const orgs = seats.map(({ org }) => org).join(', ');
    auditAtDesk(exchange, `Began the hunt "${body.name}" for ${body.ioc} in ${orgs}`, seats[0]);
    const hunt = await addHunt(core, body, seats, actorOf(exchange));
    void runHunt(core, hunt);
    return hunts.shownHunt(exchange, hunt.id);
  }),

  answer(api.retryHunt, (exchange) =>
    whileOpen(exchange, 'Searched again for', async (hunt) => {
      checkAtRest(exchange, hunt);
      const again = await hunts.amend(exchange.core, hunt.id, ({ results }) => ({
        results: results.map((one) =>
          one.status === 'COMPLETED' ? one : { org_key: one.org_key, status: 'NEW' },
        ),
      }));
      void runHunt(exchange.core, again);
      return hunts.shownHunt(exchange, hunt.id);
    }),
  ),

  answer(api.completeHunt, (exchange) =>
    whileOpen(exchange, 'Completed', async (hunt) => {
      const { core, body } = exchange;
      checkAtRest(exchange, hunt);
      for (const seat of hunts.seatsIn(core, hunt))
        checkMay(exchange, seat, 'org.alerts.close:EXECUTE', 'org.alerts.notes:CREATE');
      return end(exchange, hunt, {
        status: 'COMPLETED',
        determination: body.alerts_determination_on_complete,
        sub_determination: body.alerts_sub_determination_on_complete,
        external_note: body.completion_customer_note,
        internal_note: body.internal_note?.note,
      });
    }),
  ),

  answer(api.cancelHunt, (exchange) =>
    whileOpen(exchange, 'Cancelled', async (hunt) => {
      const { core, body } = exchange;
      core.mdr.sweeps.get(hunt.id)?.cancel();
      // A slow vendor is not waited for. Alerts that are being stored at this moment are, so that they are closed too.
      await core.database.write(() => Promise.resolve());
      const internal_note = body.internal_note?.note;
      return end(exchange, hunt, { status: 'CANCELLED', determination: 'NOT_REVIEWED', internal_note });
    }),
  ),

  answer(api.addHuntNote, async (exchange) => {
    const added = hunts.noteBy(actorOf(exchange), exchange.body.note);
    const { id } = changing(exchange, 'Added an internal note to');
    await hunts.amend(exchange.core, id, ({ notes }) => ({ notes: [...notes, ...added] }));
    return { id: added[0]?.id ?? '' };
  }),

  answer(api.deleteHuntNote, async (exchange) => {
    const { noteId } = exchange.params;
    const { id } = changing(exchange, 'Deleted an internal note of');
    const note = hunts.shownHunt(exchange, id).internal_notes.find((one) => one.id === noteId);
    if (!note) throw notFound('The note');
    if (!note.may_delete)
      throw new ApiError(
        403,
        'NOT_THE_AUTHOR',
        `Only ${note.author} or an administrator can delete this note.`,
      );
    await hunts.amend(exchange.core, id, ({ notes }) => ({
      notes: notes.filter((one) => one.id !== noteId),
    }));
  }),
];
