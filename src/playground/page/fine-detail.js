// Keeps a huge map quick: its items, doors and labels are drawn only once few enough of them are in view.

const MOST_DRAWN = 2500;

/** Units of the picture. A thing just outside the view may reach into it. */
const VIEW_MARGIN = 200;

/**
 * Takes the fine detail out of a large picture, and returns a function to call whenever its viewBox changes.
 * @param {SVGSVGElement} svg
 */
export function rationFineDetail(svg) {
  const nodes = svg.querySelectorAll(".items use, .doors use, .doors rect, .markers use, .labels text");
  if (nodes.length <= MOST_DRAWN) return () => {};
  const things = Array.from(nodes, (node) => ({
    node,
    parent: node.parentElement,
    x: Number(node.getAttribute("x")),
    y: Number(node.getAttribute("y")),
  }));
  for (const node of nodes) node.remove();

  return () => {
    const view = svg.viewBox.baseVal;
    /** @type {(position: number, start: number, size: number) => boolean} */
    const near = (position, start, size) => Math.abs(position - start - size / 2) < size / 2 + VIEW_MARGIN;
    const inView = things.filter(({ x, y }) => near(x, view.x, view.width) && near(y, view.y, view.height));
    const wanted = new Set(inView.length <= MOST_DRAWN ? inView : []);
    for (const thing of things) {
      if (!wanted.has(thing)) thing.node.remove();
      else if (!thing.node.parentNode) thing.parent?.append(thing.node);
    }
  };
}
