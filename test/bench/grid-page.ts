/** The least that a page with AG Grid needs in order to show alerts: one module, the portal's token and one search. */
import { ClientSideRowModelModule, createGrid, ModuleRegistry } from 'ag-grid-community';

const FIELDS = ['severity', 'reason', 'device_name', 'process_name', 'workflow.status', 'backend_timestamp'];

const element = document.getElementById('grid');
const { url, body } = element.dataset;

async function fetchRows() {
  const { token } = await (await fetch('/merlon-token')).json();
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  return (await (await fetch(url, { method: 'POST', headers, body })).json()).results;
}

const rows = fetchRows();
ModuleRegistry.registerModules([ClientSideRowModelModule]);
const grid = createGrid(element, { columnDefs: FIELDS.map((field) => ({ field })) });
grid.setGridOption('rowData', await rows);
