// Preloaded into every thread of a replica. The wall clock is off by the milliseconds in a file.
const { readFileSync } = require('node:fs');

const realNow = Date.now;
Date.now = () => realNow() + Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
