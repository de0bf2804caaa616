// Checks FOLD files against the npm package `fold`, and prints how many it has checked.
'use strict';

const assert = require('assert');
const fs = require('fs');
const { convert, geom } = require('fold');

const close = (a, b) => Math.abs(a - b) < 1e-6;
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);
const faceSet = (faces) => faces.map((face) => sorted(face).join()).sort();
const sides = (ring) => ring.map((item, i) => [item, ring[(i + 1) % ring.length]]);
const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

function checkFields(file) {
  assert.strictEqual(file.file_spec, 1.2);
  assert.deepStrictEqual(file.frame_classes, ['creasePattern']);
  assert.strictEqual(file.edges_assignment.length, file.edges_vertices.length);
  assert.deepStrictEqual(file.edges_foldAngle,
    file.edges_assignment.map((letter) => ({ B: 0, V: 180, M: -180 })[letter]));
  assert(file.edges_vertices.every(([a, b]) => a < b));
  file.faces_vertices.forEach((face, f) => {
    assert(geom.twiceSignedArea(face.map((v) => file.vertices_coords[v])) > 0);
    assert.deepStrictEqual(file.faces_edges[f].map((e) => file.edges_vertices[e]),
      sides(face).map(sorted));
  });
  assert.strictEqual(file.file_frames[0].frame_parent, 0);
  assert.strictEqual(file.file_frames[0].frame_inherit, true);
}

// From the vertices and edges alone, the package must find the same faces and the same shape.
function checkGeometry(file) {
  const { vertices_coords, edges_vertices, edges_assignment } = convert.deepCopy(file);
  const bare = { vertices_coords, edges_vertices, edges_assignment };
  convert.edges_vertices_to_faces_vertices(bare);
  assert.deepStrictEqual(faceSet(bare.faces_vertices), faceSet(file.faces_vertices));

  const copy = convert.deepCopy(file);
  convert.edges_vertices_to_edges_faces_edges(copy);
  assert(close(convert.flatFoldedGeometry(copy), 0));
  const theirs = copy.vertices_flatFoldCoords;
  const ours = file.file_frames[0].vertices_coords;
  assert.strictEqual(ours.length, theirs.length);
  // The distances from one face's corners fix a point, however the whole is turned.
  for (const anchor of file.faces_vertices[0])
    ours.forEach((point, v) =>
      assert(close(geom.dist(point, ours[anchor]), geom.dist(theirs[v], theirs[anchor]))));
}

// Of two convex, counter-clockwise polygons.
function overlap(a, b) {
  const parts = (p, q) => sides(p).some(([from, to]) => q.every((r) => turn(from, to, r) <= 0));
  return !parts(a, b) && !parts(b, a);
}

function checkOrders(file) {
  const { vertices_coords, faceOrders } = file.file_frames[0];
  const shapes = file.faces_vertices.map((face) => face.map((v) => vertices_coords[v]));
  const ups = shapes.map((shape) => Math.sign(geom.twiceSignedArea(shape)));
  const rings = shapes.map((shape, f) => (ups[f] > 0 ? shape : [...shape].reverse()));
  const signs = new Map();
  const above = shapes.map(() => []);

  for (const [f, g, s] of faceOrders) {
    assert(Math.abs(s) === 1 && !signs.has(sorted([f, g]).join()));
    signs.set(sorted([f, g]).join(), s);
    above[s * ups[g] > 0 ? g : f].push(s * ups[g] > 0 ? f : g);
  }
  rings.forEach((ring, g) => rings.slice(0, g).forEach((other, f) =>
    assert.strictEqual(signs.has(`${f},${g}`), overlap(ring, other))));

  file.edges_assignment.forEach((letter, e) => {
    const faces = [...shapes.keys()].filter((f) => file.faces_edges[f].includes(e));
    assert.strictEqual(faces.length, letter === 'B' ? 1 : 2);
    assert.strictEqual(signs.get(faces.join()), { V: 1, M: -1 }[letter]);
  });

  // Simple folds leave a stack that can be taken apart from the top.
  for (const left = new Set(shapes.keys()); left.size > 0;)
    assert(left.delete([...left].find((f) => !above[f].some((g) => left.has(g)))));
}

const paths = process.argv.slice(2);
for (const path of paths) {
  const file = JSON.parse(fs.readFileSync(path, 'utf8'));
  try {
    checkFields(file);
    checkGeometry(file);
    checkOrders(file);
  } catch (error) {
    console.error(path);
    throw error;
  }
}
console.log(paths.length);
