/** A bundle of its own, beside the server's. It says that it is ready, and then answers each task in turn. */
import { parentPort } from 'node:worker_threads';
import initSqlJs from 'sql.js';
import { runTask, type Task } from './engine';

const engine = await initSqlJs();
parentPort?.on('message', (task: Task) => parentPort?.postMessage(runTask(engine, task)));
parentPort?.postMessage('ready');
