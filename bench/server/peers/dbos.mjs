import { DBOS } from '@dbos-inc/dbos-sdk';
import { PostgresDataSource } from '@dbos-inc/postgres-datasource';
import { submitByHand } from '../job.mjs';

/** Workflows start at once, with no queue, which is its quickest durable way. */
export default async function dbos(config, tally) {
  const { location, poolSize } = config;
  const { hostname: host, port, username: user, pathname } = new URL(location);
  const connection = { host, port: Number(port), user, database: pathname.slice(1), max: poolSize };
  await PostgresDataSource.initializeDBOSSchema(connection);
  const source = new PostgresDataSource('app', connection);
  const insert = async (item) => void (await source.client`INSERT INTO ledger (item) VALUES (${item})`);
  const write = source.registerTransaction(insert, { name: 'write' });

  const onEvent = DBOS.registerWorkflow(async function onEvent(event) {
    await write(event.job_id);
    tally.add();
  });
  const wholeJob = DBOS.registerWorkflow(async function wholeJob(order) {
    await DBOS.runStep(() => submitByHand(config, order), { name: 'submit' });
    if (!(await DBOS.recv('result', 120))) throw new Error('No webhook came.');
    await write(order);
    tally.add();
  });

  DBOS.setConfig({
    name: 'bench',
    systemDatabaseUrl: location,
    systemDatabasePoolSize: poolSize,
    logLevel: 'error',
  });
  await DBOS.launch();
  return {
    submit: (order) => DBOS.startWorkflow(wholeJob, { workflowID: order })(order),
    enqueue: (event, order) =>
      order
        ? DBOS.send(order, event, 'result', event.job_id)
        : DBOS.startWorkflow(onEvent, { workflowID: event.job_id })(event),
    finished: async () =>
      (await DBOS.listWorkflows({ status: 'SUCCESS', loadInput: false, loadOutput: false })).length,
  };
}
