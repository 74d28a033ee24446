#!/usr/bin/env node
// Package managers link a command only if its file exists, and in a workspace they link before the build.
import '../dist/main.js';
