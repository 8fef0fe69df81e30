import { defineMessages, fill, plural } from '../../shared/ui/catalogue';

export const analysisMessages = defineMessages('process-analysis', {
  title: 'Process tree',
  selected: 'Selected process',
  parts: 'Parts of the page',
  tree: 'Tree',
  process: 'Process',
  events: 'Events',
  resize: 'Height of the tree',

  askTitle: 'Which process?',
  askHint: 'Open a process from Investigate or from an alert, or paste its GUID.',
  askLabel: 'Process GUID',
  askSubmit: 'Show the tree',
  notFound: 'There is no tree for this process',
  notFoundHint: fill(
    'No process has the GUID {guid}. Its events may have aged out, or never have been imported.',
  ),
  searchFor: 'Search for it',
  subjectMissing: 'The process that was asked for is missing from the tree that came back.',
  loadFailed: 'The tree could not be loaded',
  timedOut: 'The search for the tree took too long',
  timedOutHint: 'It was given two minutes. The source may be busy.',

  find: 'Find in the tree',
  findHint: 'Name, command, user, PID or hash',
  found: fill('{at} of {total}'),
  matches: plural('{count} match', '{count} matches'),
  next: 'Next match',
  previous: 'Previous match',
  loaded: plural('{count} process', '{count} processes'),
  loadAll: 'Load all',
  loadAllHint: 'Load every ancestor, and every descendant of the selected process',
  stop: 'Stop loading',
  loadedSome: 'Loading paused, to spare the source. Choose Load all again to go on.',
  refold: 'Fold again',
  showChildren: 'Search its children',

  thisProcess: 'this process',
  eventsOf: fill('Events of {name}'),
  queryLabel: 'Search this process’s events',
  items: plural('{count} event', '{count} events'),
  itemsOf: fill('{items} of {name}'),
  needsEdr: 'A process’s events come with Enterprise EDR.',
  eventPanel: 'Event details',
  empty: 'No events match',
  nothingEver: 'Nothing was recorded of what this process did.',
  eventsFailed: 'The events could not be loaded',
  eventGone: 'This event is not on the page. Its details come with its row.',
});

export type AnalysisWords = typeof analysisMessages.english;
