/** A month of simulated entries for each demo tenant's audit trail, by the demo's own accounts. */
import { DAY, MINUTE } from '../../shared/time/relative';
import type { Core } from '../core';
import { describeAccess } from '../services/access/grant-terms';
import type { NewEntry } from '../services/audit-trail';
import type { User } from '../services/users';
import { DEMO_LEAD, ROLE_AGE } from './access';
import { Chance } from './chance';
import { DEMO_TENANTS } from './customers';

const SIGN_IN = '/auth/v1/sessions';
const DAYS = 28;

type Dated = NewEntry & { time: number };

function visitsOf({ email, id, lastSignIn }: User): Dated[] {
  if (!lastSignIn) return [];
  const chance = new Chance(`visits ${email}`);
  const own = { actor: email, actor_ip: `198.51.100.${20 + id}`, request_url: SIGN_IN, flagged: false };
  const signedIn = `Signed in as ${email}`;
  const entries: Dated[] = [];
  for (
    let time = lastSignIn;
    time > lastSignIn - DAYS * DAY;
    time -= chance.between(1000, 4000) * MINUTE + chance.between(0, 59_000)
  ) {
    entries.push({ ...own, time, description: signedIn });
    const left = time + chance.between(5, 35) * MINUTE;
    entries.push({
      ...own,
      time: left,
      description: 'Signed out',
      request_url: `${SIGN_IN}/current`,
      verbose: true,
    });
    if (chance.between(1, 7) > 1) continue;
    const description = `Not done (The e-mail address or password is wrong.): ${signedIn}`;
    entries.push({
      ...own,
      actor: 'Anonymous',
      time: time - chance.between(8000, 30_000),
      description,
      flagged: true,
    });
  }
  return entries;
}

export async function addDemoTrail(core: Core, now: number): Promise<void> {
  for (const { key } of DEMO_TENANTS) {
    const chance = new Chance(`trail ${key}`);
    const byLead = (description: string, time: number): Dated => {
      return {
        actor: DEMO_LEAD,
        actor_ip: '198.51.100.23',
        description,
        request_url: '',
        flagged: false,
        time,
      };
    };
    const users = core.users.at(key).filter(({ grant }) => grant?.createdBy === DEMO_LEAD);
    const roles = core.roles.book.all().filter(({ org }) => org === key);
    const entries = [
      ...roles.map(({ name }) => byLead(`Made the role "${name}".`, now - ROLE_AGE)),
      ...users.map((user) =>
        byLead(
          `Invited ${user.email} with ${describeAccess(core, user)}`,
          now - (user.lastSignIn ? 40 : 1) * DAY - chance.between(0, 400 * MINUTE),
        ),
      ),
      ...core.apiKeys
        .at(key)
        .filter(({ grant }) => grant?.createdBy === DEMO_LEAD)
        .map((made) =>
          byLead(
            `Made the API key "${made.name}" (${made.id}): ${describeAccess(core, made)}`,
            made.createTime,
          ),
        ),
      ...users.flatMap(visitsOf),
    ];
    if (entries.length > 0) await core.auditTrail.recordAll(key, entries);
  }
}
