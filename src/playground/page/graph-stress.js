// Spreads a graph over the plane, so that the distance between two nodes follows the edges between them.

const ROUNDS = 24;

/**
 * Less than in proportion, so that long branches curl up and the drawing stays compact.
 * @param {number} edges
 */
function lengthFor(edges) {
  return 0.35 * edges + 0.8 * Math.sqrt(edges);
}

/**
 * The fewest edges to each node, or -1 if no way leads there.
 * @param {number[][]} neighbours
 * @param {number} start
 */
function distancesFrom(neighbours, start) {
  const distances = neighbours.map(() => -1).with(start, 0);
  const queue = [start];
  for (const node of queue) {
    for (const next of neighbours[node]) {
      if (distances[next] >= 0) continue;
      distances[next] = distances[node] + 1;
      queue.push(next);
    }
  }
  return distances;
}

/**
 * Stochastic gradient descent on the stress: pair after pair moves towards its distance, by ever smaller steps.
 * @param {number[][]} neighbours
 * @param {() => number} random
 */
export function relax(neighbours, random) {
  const apart = Math.sqrt(neighbours.length) + 1; // for nodes that nothing connects
  const springs = neighbours.flatMap((_, a) =>
    distancesFrom(neighbours, a)
      .slice(0, a)
      .map((edges, b) => ({ a, b, length: lengthFor(edges < 0 ? apart : edges), order: random() })),
  );
  springs.sort((one, other) => one.order - other.order);
  const points = neighbours.map(() => ({ x: random(), y: random() }));
  for (let round = 0, rate = 300; round < ROUNDS; round++, rate *= 0.7) {
    for (const { a, b, length } of springs) {
      const dx = points[a].x - points[b].x;
      const dy = points[a].y - points[b].y;
      const distance = Math.sqrt(dx * dx + dy * dy) || 1;
      const pull = (Math.min(rate / (length * length), 1) * (distance - length)) / (2 * distance);
      points[a].x -= pull * dx;
      points[a].y -= pull * dy;
      points[b].x += pull * dx;
      points[b].y += pull * dy;
    }
  }
  return points;
}
