import { defineMessages, fill } from '../catalogue';

export const tableMessages = defineMessages('table', {
  actions: 'Actions',
  selectPage: 'Select this page',
  selectRow: fill('Select {name}'),
  resize: fill('Resize {column}'),
});
