/** How the outbox's messages travel, and who hears of one that did not arrive. */
import { toNotificationRules, toThreatReports } from '../../../shared/search/notification-links';
import { dayOf } from '../../../shared/time/periods';
import type { Core } from '../../core';
import { causeOf, codeOf } from '../../errors';
import { notify, peopleWith } from '../notifications/notify';
import { Undeliverable, type Carrier, type Parcel } from './outbox';
import { unpackedMail } from './queue';
import { sendWebhook } from './webhooks';

async function sendAsMail({ sendMail, settings }: Core, { id, payload }: Parcel): Promise<void> {
  if (!sendMail) throw new Undeliverable('No mail server is set up. The operator can set MERLON_SMTP_URL.');
  try {
    await sendMail({
      ...unpackedMail(payload),
      messageId: `<${id}@${new URL(settings.publicUrl).hostname}>`,
    });
  } catch (error) {
    const reply = error instanceof Error && 'responseCode' in error ? Number(error.responseCode) : 0;
    // The server's own trouble, such as a wrong password, is the operator's to mend, and its words may name it.
    if (!['EENVELOPE', 'EMESSAGE'].includes(codeOf(error) ?? ''))
      throw new Error(`The mail server could not be used (${codeOf(error) ?? 'connection failed'}).`, {
        cause: error,
      });
    const Failure = reply >= 500 ? Undeliverable : Error;
    throw new Failure(`The mail server refused it: ${causeOf(error)}`, { cause: error });
  }
}

function sendAsWebhook(core: Core, parcel: Parcel): Promise<void> {
  const { notifications, vault } = core;
  // The rule is read now, so that a corrected address or a new secret also serves what is waiting.
  const rule =
    notifications.alertRules.get(parcel.source_id) ?? notifications.applianceRules.get(parcel.source_id);
  if (!rule?.webhook) throw new Undeliverable('The rule no longer has a webhook.');
  const [address, secret] = [vault.unseal(rule.webhook.sealedUrl), vault.unseal(rule.webhook.sealedSecret)];
  return sendWebhook(core, { address, secret }, parcel);
}

export function carrierFor(core: Core): Carrier {
  return {
    async send(parcel) {
      const tenant = core.tenants.get(parcel.org_key);
      if (!tenant || ![tenant.key, tenant.parentKey].includes(parcel.owner_key))
        throw new Undeliverable('The tenant has been unlinked, or is no longer managed.');
      await (parcel.channel === 'EMAIL' ? sendAsMail : sendAsWebhook)(core, parcel);
    },

    async gaveUp({ kind, owner_key: org, source_id, source_name, recipient }, reason) {
      if (kind === 'NOTICE') return core.log(`A notice was not mailed to ${recipient}: ${reason}`);
      // Whoever sends a test is watching the log.
      if (kind.endsWith('_TEST')) return;
      const isReport = kind === 'REPORT';
      const permission = isReport ? 'merlon.reports:CREATE' : 'merlon.notifications:UPDATE';
      await notify(core, {
        userIds: peopleWith(core, org, permission),
        org,
        permission,
        type: 'DELIVERY',
        title: isReport
          ? `The report of ${source_name} was not delivered`
          : `"${source_name}" could not notify ${recipient}`,
        body: isReport ? `${recipient}: ${reason}` : reason,
        link: isReport ? toThreatReports('log') : toNotificationRules('log'),
        source: `undelivered ${source_id} ${dayOf(Date.now())}`,
      });
    },
  };
}
