import { isSha256 } from '../api/activity';
import { MAX_OVERRIDE_TEXT, SUBJECT_MEMBERS, subjectOf, type NewOverride } from '../api/reputation';

export interface OverrideProblem {
  code: keyof typeof OVERRIDE_PROBLEMS;
  member: keyof NewOverride;
  message: string;
}

export const OVERRIDE_PROBLEMS = {
  EMPTY: 'Fill this in.',
  MD5: 'This is an MD5. Only a SHA-256 can be approved or banned.',
  SHA1: 'This is a SHA-1. Only a SHA-256 can be approved or banned.',
  NOT_A_HASH: 'A SHA-256 is 64 hexadecimal digits.',
  ONLY_WILDCARDS: 'It must be more than wildcards, which would match every file.',
  BANNED_TOOL: 'An IT tool can only be approved. Ban its hash or its signer instead.',
  TOO_LONG: `It can be at most ${MAX_OVERRIDE_TEXT} characters long.`,
};

/** The server, the forms and the upload's preview all ask this. */
export function problemWith(override: NewOverride): OverrideProblem | undefined {
  const { override_type: type } = override;
  const subject = subjectOf(override);
  const problem = (
    code: OverrideProblem['code'],
    member: keyof NewOverride = SUBJECT_MEMBERS[type],
  ): OverrideProblem => {
    return { code, member, message: OVERRIDE_PROBLEMS[code] };
  };
  const [overlong] =
    Object.entries(override).find(([, value]) => String(value).length > MAX_OVERRIDE_TEXT) ?? [];
  if (overlong) return problem('TOO_LONG', overlong as keyof NewOverride);
  if (!subject) return problem('EMPTY');
  if (type === 'SHA256' && !isSha256(subject)) {
    const isHex = /^[\da-f]+$/i.test(subject);
    return problem(
      isHex && subject.length === 32 ? 'MD5' : isHex && subject.length === 40 ? 'SHA1' : 'NOT_A_HASH',
    );
  }
  if (/^([a-z]:)?[*?\\/.\s]*$/i.test(subject)) return problem('ONLY_WILDCARDS');
  return type === 'IT_TOOL' && override.override_list === 'BLACK_LIST'
    ? problem('BANNED_TOOL', 'override_list')
    : undefined;
}
