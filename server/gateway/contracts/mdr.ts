import * as v from 'valibot';
import { getCustomerHunt, listAlertHunts } from '../../../shared/api/alert-hunts';
import { MAX_NOTE_LENGTH } from '../../../shared/api/alert-notes';
import type { Shape } from '../../../shared/api/call';
import * as hunts from '../../../shared/api/mdr-hunts';
import * as queue from '../../../shared/api/mdr-queue';
import * as rules from '../../../shared/api/mdr-suppressions';
import { MAX_SEARCH_DEPTH, type SearchFilter } from '../../../shared/api/search';
import { MAX_QUERY_LENGTH } from '../../../shared/query/problems';
import { lengthOfRange } from '../../../shared/time/relative';
import { problemOfIndicator } from '../../../shared/watchlists/indicator';
import { invalid } from '../../errors';
import { auditAtDesk, seatsOf } from '../../services/mdr/desk';
import type { Exchange } from '../exchange';
import { noteEntries } from './alert-notes';
import { hasNoEmptyCriterion, isDeliberate } from './alerts';
import { confineAlert } from './confine';
import { contract, needsNoConfining, type Contract } from './contract';
import * as is from './schemas';

const MAX_RULES_AT_ONCE = 1000;
const MAX_RULE_VALUES = 100;

const note = is.text(MAX_NOTE_LENGTH);
const internal_note = v.nullish(v.object({ note: is.optionalText(MAX_NOTE_LENGTH) }));
const determination = is.oneOf(queue.MDR_DETERMINATIONS);
const subDetermination = v.nullish(is.oneOf(queue.SUB_DETERMINATIONS));
const searches = { body: v.object(is.searchEntries), defaultsToHome: true };
const counts = { body: v.object(is.facetEntries), defaultsToHome: true };
const named = {
  name: is.text(rules.MAX_NAME_LENGTH),
  description: is.optionalText(rules.MAX_DESCRIPTION_LENGTH),
};
const coverage = {
  all_orgs: v.nullish(v.boolean(), false),
  orgs: v.nullish(v.pipe(v.array(is.text(64)), v.maxLength(MAX_SEARCH_DEPTH)), []),
};

/**
 * The words are bare, because a request that is refused early is filed under the tenant that it was made in, which may
 * be a customer. A handler gives fuller ones once it has chosen the team's trail.
 */
function teamWork<S extends Shape>(
  words: string,
  check?: (body: S['body']) => void,
): Omit<Contract<S>, 'call'> {
  return {
    audit: () => words,
    defaultsToHome: true,
    check(exchange: Exchange<S>) {
      if (seatsOf(exchange).length > 0) auditAtDesk(exchange);
      check?.(exchange.body);
    },
  };
}

function checkDetermination(
  value: string | null | undefined,
  sub: string | null | undefined,
  field: string,
): void {
  if (value === 'LIKELY_THREAT' && !sub) throw invalid('A likely threat needs a sub-determination.', field);
  if (value !== 'LIKELY_THREAT' && sub) throw invalid('Only a likely threat has a sub-determination.', field);
}

function checkChange(body: SearchFilter & queue.QueueChange): void {
  const { type, status, determination, suppression_rule_id } = body;
  checkDetermination(determination, body.sub_determination, 'sub_determination');
  if (!hasNoEmptyCriterion(body)) throw invalid('A criterion is empty, which would match every alert.');
  if (!suppression_rule_id && !isDeliberate(body))
    throw invalid('Give criteria, a query or a time range: this changes every match.');
  if (suppression_rule_id && type !== 'CLOSE') throw invalid('A rule can only close alerts.', 'type');
  if (type.startsWith('DETERMINE') && !determination) throw invalid('Give a determination.', 'determination');
  if (type === 'DETERMINE_AND_WORKFLOW' && !status) throw invalid('Give a status.', 'status');
  const isInternal = type.endsWith('CLAIM') || suppression_rule_id;
  if (isInternal && (determination || body.external_note))
    throw invalid('This request takes no determination and no note to the customer.', 'type');
}

const queueContracts: Contract[] = [
  contract(queue.searchQueue, searches),
  contract(queue.facetQueue, counts),
  contract(queue.queueHistogram, { body: v.object({ ...is.filterEntries, bucket_size: is.text(20) }) }),
  contract(queue.validateQueueSearch, { body: v.object(is.filterEntries) }),
  contract(queue.suggestQueueTerms, { query: v.object({ query: v.optional(is.queryText, '') }) }),
  contract(queue.exportQueue, {
    ...teamWork('Exported alerts of the managed-detection queue'),
    query: v.object({ time_zone: v.optional(is.timeZone) }),
    body: v.object({ ...is.filterEntries, sort: is.searchEntries.sort }),
  }),
  contract(queue.changeQueue, {
    ...teamWork('Changed alerts of the managed-detection queue', checkChange),
    // Strict, because a misspelt filter would otherwise change every alert.
    body: v.strictObject({
      ...is.filterEntries,
      type: is.oneOf(queue.WORKFLOW_TYPES),
      status: v.nullish(is.oneOf(queue.QUEUE_STATUSES)),
      assigned_to: v.nullish(is.text(500)),
      determination: v.nullish(determination),
      sub_determination: subDetermination,
      internal_note: is.optionalText(MAX_NOTE_LENGTH),
      external_note: is.optionalText(MAX_NOTE_LENGTH),
      suppression_rule_id: v.nullish(is.id),
    }),
  }),
  contract(queue.getQueueOutcome, { defaultsToHome: true }),
  contract(queue.getQueueHistory, { defaultsToHome: true }),
  contract(queue.addQueueNote, {
    ...teamWork('Added a managed-detection note'),
    // `internal` has no default, since a wrong guess would send the team's words to the customer.
    body: v.object({ internal: v.boolean('Say whether it is internal.'), ...noteEntries }),
  }),
  contract(queue.markQueueNotesRead, {
    ...teamWork('Read managed-detection notes'),
    body: v.object({ note_ids: v.pipe(v.array(is.id), v.maxLength(5000)) }),
    isVerbose: true,
  }),
  contract(queue.changeQueueNote, {
    ...teamWork('Changed a managed-detection note'),
    body: v.pipe(
      v.object({
        internal: v.optional(v.literal(false, 'A note that the customer has seen cannot become internal.')),
        thread_lock: v.optional(v.boolean()),
      }),
      v.check(
        (body) => (body.internal === undefined) !== (body.thread_lock === undefined),
        'Give either internal or thread_lock.',
      ),
    ),
  }),
  contract(queue.deleteQueueNote, teamWork('Deleted a managed-detection note')),
  contract(queue.lookUpInVirusTotal, {
    defaultsToHome: true,
    body: v.object({
      ids: v.pipe(
        v.array(
          v.pipe(v.string(), v.regex(/^([\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i, 'It must be a hash.')),
        ),
        v.maxLength(queue.MAX_VIRUSTOTAL_FILES, `Name at most ${queue.MAX_VIRUSTOTAL_FILES} files.`),
      ),
    }),
  }),
  contract(queue.listContainments, {
    defaultsToHome: true,
    body: v.object({
      deviceId: is.wholeNumber(0, Number.MAX_SAFE_INTEGER),
      fromRow: v.optional(is.wholeNumber(1, MAX_SEARCH_DEPTH)),
      searchWindow: v.optional(is.oneOf(['TWO_WEEKS', 'ONE_MONTH', 'ALL'])),
    }),
  }),
];

/** An empty list would match every alert. */
const conditions = v.nullish(
  v.record(
    v.string(),
    v.pipe(
      v.array(v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String), v.nonEmpty())),
      v.minLength(1, 'Give it a value.'),
      v.maxLength(MAX_RULE_VALUES),
    ),
  ),
  {},
);
const ruleEntries = {
  ...named,
  ...coverage,
  query: is.optionalText(MAX_QUERY_LENGTH),
  criteria: conditions,
  exclusions: conditions,
  duration: is.oneOf(rules.DURATIONS),
  ends_at: v.optional(is.instant),
};
const rule_ids = v.pipe(v.array(is.id), v.maxLength(MAX_RULES_AT_ONCE));

const ruleContracts: Contract[] = [
  contract(rules.searchRules, searches),
  contract(rules.facetRules, counts),
  contract(rules.getRule, { defaultsToHome: true }),
  contract(rules.countRuleHits, { body: v.object({ rule_ids }), defaultsToHome: true }),
  contract(rules.createRule, { ...teamWork('Made a suppression rule'), body: v.object(ruleEntries) }),
  contract(rules.updateRule, {
    ...teamWork('Changed a suppression rule'),
    body: v.object({ ...ruleEntries, version: is.version }),
  }),
  contract(rules.deleteRule, teamWork('Deleted a suppression rule')),
  contract(rules.setRuleStatus, {
    ...teamWork('Turned suppression rules on or off'),
    body: v.object({ rule_ids, status: is.oneOf(['ACTIVE', 'INACTIVE']) }),
  }),
];

const huntSearch = {
  ...coverage,
  ioc: v.pipe(
    is.text(MAX_QUERY_LENGTH),
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.typed && problemOfIndicator(dataset.value);
      if (message) addIssue({ message });
    }),
  ),
  time_range: v.object({
    range: v.pipe(
      v.string(),
      v.check((range) => Boolean(lengthOfRange(range)), 'It must be a relative range, such as -2w.'),
    ),
  }),
};

const huntContracts: Contract[] = [
  contract(hunts.searchHunts, searches),
  contract(hunts.facetHunts, counts),
  contract(hunts.getHunt, { defaultsToHome: true }),
  contract(hunts.startPreview, {
    body: v.object(huntSearch),
    jobId: (answer) => answer.job_id,
    isSearchJob: true,
    defaultsToHome: true,
  }),
  // Only its starter reaches a job, and a token confined to devices cannot start this one.
  contract(hunts.getPreview, { confine: needsNoConfining, defaultsToHome: true }),
  contract(hunts.cancelPreview, { body: v.object({}), confine: needsNoConfining, defaultsToHome: true }),
  contract(hunts.createHunt, {
    ...teamWork('Began a threat hunt'),
    body: v.object({
      ...named,
      ...huntSearch,
      apply_suppression_rules: v.nullish(v.boolean(), true),
      severity: v.nullish(is.wholeNumber(1, 10), 5),
      feed_id: v.nullish(is.id),
      report_id: v.nullish(is.id),
      report_name: v.nullish(is.text(1000)),
      report_description: v.nullish(is.optionalText(MAX_NOTE_LENGTH)),
      internal_note,
    }),
  }),
  contract(hunts.retryHunt, { ...teamWork('Searched again for a threat hunt'), body: v.object({}) }),
  contract(hunts.completeHunt, {
    ...teamWork('Completed a threat hunt'),
    body: v.object({
      alerts_determination_on_complete: determination,
      alerts_sub_determination_on_complete: subDetermination,
      completion_customer_note: is.optionalText(MAX_NOTE_LENGTH),
      internal_note,
    }),
    around({ body }, send) {
      const field = 'alerts_sub_determination_on_complete';
      checkDetermination(body.alerts_determination_on_complete, body[field], field);
      return send();
    },
  }),
  contract(hunts.cancelHunt, {
    ...teamWork('Cancelled a threat hunt'),
    body: v.object({ alerts_determination_on_cancel: v.optional(is.oneOf(['NOT_REVIEWED'])), internal_note }),
  }),
  contract(hunts.addHuntNote, { ...teamWork('Added a note to a threat hunt'), body: v.object({ note }) }),
  contract(hunts.deleteHuntNote, teamWork('Deleted a note of a threat hunt')),
  contract(listAlertHunts, { confine: confineAlert }),
  contract(getCustomerHunt, { confine: needsNoConfining }),
];

export const mdrContracts: Contract[] = [...queueContracts, ...ruleContracts, ...huntContracts];
