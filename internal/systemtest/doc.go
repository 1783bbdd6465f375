// Package systemtest builds the real program and tests it from outside: killed, restarted,
// starved of disk, as one of several servers, and on what earlier releases wrote.
package systemtest
