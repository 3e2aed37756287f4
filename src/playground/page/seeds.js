// Seeds that are easy to read out and to type.

const MOODS = ["ashen", "bitter", "cold", "drowned", "gilded", "hollow", "mossy", "silent", "sunken", "wild"];
const PLACES = ["barrow", "cellar", "crypt", "forge", "grotto", "keep", "mine", "shrine", "tomb", "vault"];

/** @param {number} count */
function below(count) {
  return Math.floor(Math.random() * count);
}

export function randomSeed() {
  return `${MOODS[below(MOODS.length)]}-${PLACES[below(PLACES.length)]}-${below(1000)}`;
}
