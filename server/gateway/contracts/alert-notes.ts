import * as v from 'valibot';
import * as api from '../../../shared/api/alert-notes';
import { isPathSegment } from '../../../shared/api/call';
import { MAX_FORMAT_LENGTH } from '../../../shared/notes/format';
import { checkUnlocked } from '../../services/mdr/queue/thread-locks';
import type { Caller } from '../callers';
import { confineAlert } from './confine';
import { contract, needsNoConfining, type Contract } from './contract';
import { id, text } from './schemas';

const MAX_TAGS_AT_ONCE = 50;

/** The vendor files every note under the shared key, so a person's name goes into the text. */
export function signed(note: string, caller: Caller | undefined): string {
  return !caller || caller.kind === 'key' ? note : `${note}\n\n${api.signatureOf(caller.name)}`;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export const noteEntries = {
  note: text(api.MAX_NOTE_LENGTH),
  note_json_format: v.nullish(
    v.pipe(
      v.string('It must be text that holds JSON.'),
      v.maxLength(MAX_FORMAT_LENGTH, `It can be at most ${MAX_FORMAT_LENGTH} characters long.`),
      v.check(isJson, 'It must be text that holds JSON.'),
    ),
  ),
  parent_id: v.nullish(id),
};
const noteBody = v.object(noteEntries);
const noteIds = v.object({ note_ids: v.pipe(v.array(id), v.maxLength(5000)) });

/** A tag is deleted by its name in a path, so it must be able to stand there. */
const tag = v.pipe(
  text(api.MAX_TAG_LENGTH),
  v.check(
    (name) => isPathSegment(name) && name.isWellFormed(),
    'A tag cannot be just dots, or hold broken characters.',
  ),
);

/** A signed note goes without its format, which the vendor's console might draw in its place, unsigned. */
function signedNote({ body, caller }: { body: api.NoteBody; caller: Caller }): api.NoteBody {
  const note = signed(body.note, caller);
  return note === body.note ? body : { note, parent_id: body.parent_id };
}

// A threat spans devices, so none of its calls can be confined to some.
export const alertNoteContracts: Contract[] = [
  contract(api.getAlertHistory, { confine: confineAlert }),
  contract(api.listAlertNotes, { confine: confineAlert }),
  contract(api.addAlertNote, {
    body: noteBody,
    audit: ({ params }) => `Added a note to alert ${params.alertId}`,
    check: ({ core, tenant, body }) => checkUnlocked(core, tenant.key, body.parent_id),
    confine: confineAlert,
    forVendor: signedNote,
  }),
  contract(api.deleteAlertNote, {
    audit: ({ params }) => `Deleted note ${params.noteId} of alert ${params.alertId}`,
    confine: confineAlert,
  }),
  contract(api.markNotesRead, {
    body: noteIds,
    audit: ({ params }) => `Read the notes of alert ${params.alertId}`,
    isVerbose: true,
    confine: confineAlert,
  }),
  contract(api.findUnreadNotes, { body: noteIds, confine: needsNoConfining }),
  contract(api.addThreatNote, {
    body: noteBody,
    audit: ({ params }) => `Added a note to threat ${params.threatId}`,
    forVendor: signedNote,
  }),
  contract(api.deleteThreatNote, {
    audit: ({ params }) => `Deleted note ${params.noteId} of threat ${params.threatId}`,
  }),
  contract(api.addThreatTags, {
    body: v.object({
      tags: v.pipe(v.array(tag), v.minLength(1, 'Name a tag.'), v.maxLength(MAX_TAGS_AT_ONCE)),
    }),
    audit: ({ params, body }) => `Tagged threat ${params.threatId} with ${body.tags.join(', ')}`,
  }),
  contract(api.deleteThreatTag, {
    audit: ({ params }) => `Removed the tag ${params.tag} from threat ${params.threatId}`,
  }),
];
