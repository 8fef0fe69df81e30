import { defineMessages, fill, plural } from '../../../shared/ui/catalogue';

export const uploadMessages = defineMessages('reputation-upload', {
  title: fill('Upload a CSV file to {tenant}'),
  about:
    'One SHA-256 on each line, with a file name and a reason after it if you like. The vendor’s five columns and Merlon’s own export work too.',
  choose: 'Choose a file',
  list: 'List, for lines that name none',
  tooLarge: fill('The file is larger than {limit} MB. Split it.'),
  tooMany: fill('A file can add at most {limit} entries. Split it.'),
  empty: 'The file has no lines.',
  unreadable: 'The file cannot be read',
  submit: plural('Add {count} entry', 'Add {count} entries'),
  sending: 'Adding',
  stopped: fill('{reason} Entries added so far: {added}. Add again to go on with the rest.'),
  someRefused: fill('Added: {added}. The tenant refused the lines above.'),
  done: plural('{count} entry is added.', '{count} entries are added.'),
  history: 'Earlier uploads',
  noHistory: 'Nothing has been uploaded yet.',
  file: 'File',
  by: 'By',
  when: 'When',
  added: 'Added',
  refusedColumn: 'Refused',
});
