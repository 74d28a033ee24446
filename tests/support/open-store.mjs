import { postgresStore } from '@org/sume-postgres';
import { redisStore } from '@org/sume-redis';
import { sqliteStore } from '@org/sume-sqlite';

const STORES = { sqlite: sqliteStore, postgres: postgresStore, redis: redisStore };

/** Makes a store from plain data, so that a child process can be told which to use. */
export const openStore = ({ kind, location, options }) => STORES[kind](location, options);
