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
const pointsOf = (file, vertices) => vertices.map((v) => file.vertices_coords[v]);
const area = (ring) => (ring.length < 3 ? 0 : geom.twiceSignedArea(ring) / 2);

// Faces that only touch can share a sliver, from rounding or from the library's tolerance. Between
// these two areas, a pair may be listed or not.
const NO_AREA = 1e-11;
const CLEAR_AREA = 1e-5;

function checkFields(file) {
  assert.strictEqual(file.file_spec, 1.2);
  assert.deepStrictEqual(file.frame_classes, ['creasePattern']);
  assert.strictEqual(file.edges_assignment.length, file.edges_vertices.length);
  assert.deepStrictEqual(file.edges_foldAngle,
    file.edges_assignment.map((letter) => ({ B: 0, F: 0, V: 180, M: -180 })[letter]));
  assert(file.edges_vertices.every(([a, b]) => a < b));
  file.faces_vertices.forEach((face, f) => {
    assert(geom.twiceSignedArea(face.map((v) => file.vertices_coords[v])) > 0);
    assert.deepStrictEqual(file.faces_edges[f].map((e) => file.edges_vertices[e]),
      sides(face).map(sorted));
  });
  assert.strictEqual(file.file_frames[0].frame_parent, 0);
  assert.strictEqual(file.file_frames[0].frame_inherit, true);
}

// The package gives no direction to an edge shorter than 0.001, so it works on an enlargement.
function findFaces({ vertices_coords, edges_vertices }) {
  const enlarged = { vertices_coords: vertices_coords.map((p) => geom.mul(p, 1e4)), edges_vertices };
  return convert.edges_vertices_to_faces_vertices(enlarged).faces_vertices;
}

// The package takes a hole for a face. But a hole has no face of ours on its side of its edges.
const isPaper = (file, [a, b]) =>
  file.faces_vertices.some((face) => sides(face).some(([p, q]) => p === a && q === b));

// The package folds along every edge, so it is given the pattern without its flat creases. Each of
// our faces then goes wherever the package puts the larger face around it.
function foldWithPackage(file) {
  const edges = file.edges_vertices.filter((edge, e) => file.edges_assignment[e] !== 'F');
  const used = [...new Set(edges.flat())];
  const pattern = {
    vertices_coords: pointsOf(file, used),
    edges_vertices: edges.map((edge) => edge.map((v) => used.indexOf(v))),
    faces_edges: [],
  };
  pattern.faces_vertices = findFaces(pattern).filter((face) =>
    isPaper(file, face.map((v) => used[v])));
  convert.edges_vertices_to_edges_faces_edges(pattern);
  assert(close(convert.flatFoldedGeometry(pattern), 0));

  const folded = [];
  for (const face of file.faces_vertices) {
    const shares = pattern.faces_vertices.map((larger) =>
      sharedArea(pointsOf(pattern, larger), pointsOf(file, face)));
    const transform = pattern.faces_flatFoldTransform[shares.indexOf(Math.max(...shares))];
    for (const v of face)
      folded[v] = geom.matrixVector(transform, file.vertices_coords[v]);
  }
  return folded;
}

// From the vertices and edges alone, the package must find the same faces and the same shape.
function checkGeometry(file) {
  assert.deepStrictEqual(faceSet(findFaces(file).filter((face) => isPaper(file, face))),
    faceSet(file.faces_vertices));

  const theirs = foldWithPackage(file);
  const ours = file.file_frames[0].vertices_coords;
  assert.strictEqual(ours.length, theirs.length);
  // The distances from one face's corners fix a point, however the whole is turned.
  const widest = file.faces_vertices.reduce((a, b) =>
    (area(pointsOf(file, a)) >= area(pointsOf(file, b)) ? a : b));
  for (const anchor of widest)
    ours.forEach((point, v) =>
      assert(close(geom.dist(point, ours[anchor]), geom.dist(theirs[v], theirs[anchor]))));
}

// The area that two counter-clockwise polygons share. The second must be convex.
function sharedArea(a, b) {
  const clip = (ring, [from, to]) => sides(ring).flatMap(([p, q]) => {
    const [here, there] = [turn(from, to, p), turn(from, to, q)];
    const crossing = here * there < 0 ? [geom.linearInterpolate(here / (here - there), p, q)] : [];
    return here >= 0 ? [p, ...crossing] : crossing;
  });
  return area(sides(b).reduce(clip, a));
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
  rings.forEach((ring, g) => rings.slice(0, g).forEach((other, f) => {
    const shared = sharedArea(ring, other);
    assert(signs.has(`${f},${g}`) ? shared > NO_AREA : shared < CLEAR_AREA, `${f},${g}: ${shared}`);
  }));

  file.edges_assignment.forEach((letter, e) => {
    const faces = [...shapes.keys()].filter((f) => file.faces_edges[f].includes(e));
    assert.strictEqual(faces.length, letter === 'B' ? 1 : 2);
    assert.strictEqual(signs.get(faces.join()), { V: 1, M: -1 }[letter]);
    if (letter !== 'B')
      assert.strictEqual(ups[faces[0]] === ups[faces[1]], letter === 'F');
  });

  // The faces form one stack, which can be taken apart from the top.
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
