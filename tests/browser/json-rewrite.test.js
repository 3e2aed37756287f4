// The playground's edits of a request's text, which keep all that they do not change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { rewrite } from "../../src/playground/page/json-rewrite.js";

function edited(source, change) {
  const value = JSON.parse(source);
  change(value);
  return rewrite(source, value);
}

test("untouched values keep their spelling and their spaces", () => {
  const source = ' {"seed":9007199254740993,\n\t"a" : [ 1.50,  {"b": "\\u00e9" ,"c":1e1},  3 ]}\n';
  assert.equal(edited(source, () => {}), source);
  assert.equal(edited(source, ({ a }) => (a[1].c = 2)), source.replace("1e1", "2"));
  assert.equal(edited(source, ({ a }) => a.shift()), source.replace("1.50,  ", ""));
});

test("a new item follows the layout of its list, and rows get a line each", () => {
  assert.equal(edited('{"a": [\n    1\n  ]}', ({ a }) => a.push(2)), '{"a": [\n    1,\n    2\n  ]}');
  assert.equal(
    edited('{\n  "rows": ["#", "."]\n}', ({ rows }) => (rows[1] = "+")),
    '{\n  "rows": [\n    "#",\n    "+"\n  ]\n}',
  );
});

test("the text says the new value, for any two values", () => {
  let state = 1;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const some = (make) => Array.from({ length: below(4) }, make);
  const object = (depth) => Object.fromEntries(some(() => [["a", "rows", '":', ""][below(4)], value(depth)]));
  const scalars = [0, 1, null, true, "", ":", "{", '"],\\'];
  function value(depth) {
    const kind = depth > 2 ? 0 : below(3);
    return kind === 0 ? scalars[below(scalars.length)] : kind === 1 ? object(depth + 1) : some(() => value(depth + 1));
  }
  for (let round = 0; round < 3000; round++) {
    const [source, wanted] = [JSON.stringify(object(0), null, below(3)), object(0)];
    assert.deepEqual(JSON.parse(rewrite(source, wanted)), wanted, source);
  }
});
