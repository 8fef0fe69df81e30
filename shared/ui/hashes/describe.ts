import { isFault, type FileReport } from '../../hashes/report';
import type { Verdict } from '../../hashes/standing';
import type { Label } from '../labels';
import { fileName, visible } from '../text';
import type { VerdictWords } from './messages';

export function standingInWords(
  { standing, reputation }: Pick<Verdict, 'standing' | 'reputation'>,
  t: VerdictWords,
  label: Label,
): string {
  return standing === 'suspicious' && reputation ? label(reputation) : t[standing];
}

export function nameIn({
  verdict,
  metadata,
}: Pick<FileReport, 'verdict'> & Partial<FileReport>): string | undefined {
  const path = verdict.path ?? verdict.override?.filename ?? metadata?.original_filename;
  return path ? fileName(path) : undefined;
}

export function signerIn({ signature }: FileReport, t: VerdictWords): string {
  return signature ? visible(signature.signer ?? t.unsigned) : t.noSignature;
}

export function prevalenceIn({ whereabouts, days }: FileReport, t: VerdictWords): string {
  if (isFault(whereabouts)) return t.unchecked;
  const count = t.onDevices(whereabouts.total);
  const counted = whereabouts.isCapped ? t.atLeast({ count }) : count;
  return days ? `${counted} ${t.inDays({ days })}` : counted;
}
