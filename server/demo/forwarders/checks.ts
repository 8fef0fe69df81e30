/** What the simulated cloud refuses of a forwarder, its storage and its filters. */
import { FORWARDER_TYPES, type ForwarderSettings, type Verdict } from '../../../shared/api/forwarders';
import {
  BUCKET_MEMBER,
  bucketOf,
  destinationOf,
  STORAGE_RULES,
  unsoundMembers,
} from '../../../shared/forwarders/destinations';
import { FILTER_PROBLEMS, filterFieldsOf, problemWithFilter } from '../../../shared/forwarders/filters';
import { KNOWN_VERSIONS, versionMeeting } from '../../../shared/forwarders/versions';
import { parseQuery } from '../../../shared/query/parse';
import { describeProblem } from '../../../shared/query/problems';
import { ApiError, invalid } from '../../errors';
import { featuresOf, type Tenant } from '../../services/tenants';

export function versionsOf(type: string): string[] {
  const versions = Object.hasOwn(KNOWN_VERSIONS, type) ? KNOWN_VERSIONS[type] : undefined;
  if (!versions) throw invalid(`It must be one of ${FORWARDER_TYPES.join(', ')}.`, 'type');
  return versions;
}

export function versionOf({
  type,
  version_constraint,
}: Pick<ForwarderSettings, 'type' | 'version_constraint'>): string {
  const version = versionMeeting(versionsOf(type), version_constraint);
  if (!version) throw invalid(`No schema of ${type} meets ${version_constraint}.`, 'version_constraint');
  return version;
}

/** Simulated storage: every name exists and is open, unless it holds `missing` or `locked`. */
export function healthOf(settings: ForwarderSettings): Verdict {
  const bucket = bucketOf(settings);
  if (bucket.includes('missing'))
    return { error_code: 'NO_SUCH_BUCKET', message: `${bucket} does not exist.` };
  return bucket.includes('locked')
    ? { error_code: 'ACCESS_DENIED', message: `${bucket} refused the test file.` }
    : {};
}

export function verdictOnFilter(text: string, version: string): Verdict {
  const { query, problems } = parseQuery(text, filterFieldsOf(version));
  if (problems[0]) return { error_code: problems[0].code, message: describeProblem(problems[0]) };
  const code = problemWithFilter(query);
  return code ? { error_code: code, message: FILTER_PROBLEMS[code] } : {};
}

export function insistOn({ error_code, message = '' }: Verdict, field: string): void {
  if (error_code) throw new ApiError(400, error_code, message, { members: { field } });
}

export function checkSettings(tenant: Tenant, settings: ForwarderSettings): void {
  versionOf(settings);
  if (
    ['watchlist.hit', 'auth.event'].includes(settings.type) &&
    !featuresOf(tenant).includes('ENTERPRISE_EDR')
  )
    throw invalid('This type needs Enterprise EDR.', 'type');
  if (!/^$|s3|azure|gcs/i.test(settings.destination ?? ''))
    throw invalid('It must be aws_s3, azure_blob_storage or gcs_bucket.', 'destination');
  const [unsound] = unsoundMembers(settings);
  if (unsound) throw invalid(STORAGE_RULES[unsound], unsound);
}

export function checkStorage(settings: ForwarderSettings): void {
  insistOn(healthOf(settings), BUCKET_MEMBER[destinationOf(settings)]);
}
