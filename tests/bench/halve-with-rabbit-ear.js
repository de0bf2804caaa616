// Prints the milliseconds of processor time that rabbit-ear takes to halve a square ten times.
const assert = require('assert');
const ear = require('rabbit-ear');

const graph = ear.graph.square();
const start = process.cpuUsage();

// From the right and from the bottom by turns, as bench-fold.c does.
for (let i = 0; i < 10; i++) {
  const middle = 0.5 ** (Math.floor(i / 2) + 1);
  if (i % 2) ear.graph.flatFold(graph, [1, 0], [0, middle]);
  else ear.graph.flatFold(graph, [0, -1], [middle, 0]);
}

const used = process.cpuUsage(start);
assert.strictEqual(graph.faces_vertices.length, 1024);
console.log((used.user + used.system) / 1000);
