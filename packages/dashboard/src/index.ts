export { createDashboard, type Dashboard } from './dashboard.js';
export type { DashboardOptions } from './options.js';
