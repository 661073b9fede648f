// Most redraws only change a count or a label. Setting those in place, straight from the markup,
// costs a fraction of starting the HTML parser. Anything else is left to the caller.

const TAGS = /(<[^>]*>)/;
const MORE_THAN_TEXT = /[<&]/;
const OPENING = /^<([\w-]+)((?: [\w:-]+(?:="[^"]*")?)*)\/?>$/;
const ATTRIBUTES = / ([\w:-]+)(?:="([^"]*)")?/g;
const VOID = new Set(["br", "hr", "img", "input"]);
const HOLDS_STATE = new Set(["input", "select", "textarea", "details"]);
const FOLLOWS_THE_VIEW = "input[data-act]:is([type=range], [type=checkbox], [type=radio])";

/**
 * The tag that each element was last set from, whole and cut at its quotes.
 * @type {WeakMap<Element, {tag: string, pieces: string[]}>}
 */
let tags = new WeakMap();

/**
 * Call this once an element, or with none any element, has been changed in some other way.
 * @param {Element} [element]
 */
export function forget(element) {
  if (element) tags.delete(element);
  else tags = new WeakMap();
}

/**
 * Make the children of `parent` say what `markup` does. False if they have another structure.
 * @param {Element} parent
 * @param {string} markup
 */
export function retouchChildren(parent, markup) {
  let node = /** @type {Node | null} */ (parent.firstChild);
  if (!MORE_THAN_TEXT.test(markup)) {
    if (!(markup && node instanceof Text && !node.nextSibling)) parent.textContent = markup;
    else if (node.data !== markup) node.data = markup;
    return true;
  }
  /** @type {Node[]} */
  const open = [];
  for (const piece of markup.split(TAGS)) {
    if (!piece) continue;
    if (piece.startsWith("</")) {
      if (node || !open.length) return false;
      node = open.pop()?.nextSibling ?? null;
    } else if (!piece.startsWith("<")) {
      if (!(node instanceof Text) || piece.includes("&")) return false;
      if (node.data !== piece) node.data = piece;
      node = node.nextSibling;
    } else {
      if (!(node instanceof Element && retouchTag(node, piece))) return false;
      const isEmpty = piece.endsWith("/>") || VOID.has(node.localName);
      if (!isEmpty) open.push(node);
      node = isEmpty ? node.nextSibling : node.firstChild;
    }
  }
  return !node && !open.length;
}

/**
 * Give `element` the attributes of an opening tag, all but the one that is `kept`.
 * @param {Element} element
 * @param {string} tag
 * @param {string} [kept]
 */
export function retouchTag(element, tag, kept) {
  if (!setAttributes(element, tag, kept)) return false;
  // The player can change a control at any time, so it is never taken to be as it was left.
  if (element instanceof HTMLInputElement) {
    if (element.type !== "range") element.checked = element.defaultChecked;
    else if (element.value !== element.defaultValue) element.value = element.defaultValue;
  }
  return true;
}

/**
 * @param {Element} element
 * @param {string} tag
 * @param {string} [kept]
 */
function setAttributes(element, tag, kept) {
  const known = tags.get(element) ?? readCell(element);
  if (known?.tag === tag) return true;
  if (tag.includes("&")) return false;
  const pieces = tag.split('"');
  if (known && setChangedValues(element, known.pieces, pieces, kept)) {
    tags.set(element, { tag, pieces });
    return true;
  }
  tags.delete(element);
  const [, name, attributes] = OPENING.exec(tag) ?? [];
  if (name !== element.localName || attributes === undefined) return false;
  const wanted = new Map();
  for (const [, key, value] of attributes.matchAll(ATTRIBUTES)) wanted.set(key, value ?? "");
  if ((wanted.get("id") ?? "") !== element.id) return false;
  if (HOLDS_STATE.has(name) && !element.matches(FOLLOWS_THE_VIEW)) return false;
  for (const key of element.getAttributeNames()) {
    if (key !== kept && !wanted.has(key)) element.removeAttribute(key);
  }
  for (const [key, value] of wanted) {
    if (key !== kept && element.getAttribute(key) !== value) element.setAttribute(key, value);
  }
  tags.set(element, { tag, pieces });
  return true;
}

/**
 * A board has hundreds of cells, so even their first change should take the quick way.
 * @param {Element} element
 */
function readCell(element) {
  if (element.getAttribute("role") !== "gridcell") return undefined;
  const markup = element.outerHTML;
  const tag = markup.slice(0, markup.indexOf(">") + 1);
  return { tag, pieces: tag.split('"') };
}

/**
 * The quick way, where two tags differ only between their quotes. False if they differ elsewhere.
 * @param {Element} element
 * @param {string[]} before
 * @param {string[]} after
 * @param {string} [kept]
 */
function setChangedValues(element, before, after, kept) {
  if (before.length !== after.length) return false;
  for (let at = 0; at < after.length; at += 2) if (before[at] !== after[at]) return false;
  for (let at = 1; at < after.length; at += 2) {
    if (before[at] === after[at]) continue;
    const lead = after[at - 1] ?? "";
    const key = lead.slice(lead.lastIndexOf(" ") + 1, -1);
    if (key === "id" || key === "type") return false;
    if (key !== kept) element.setAttribute(key, after[at] ?? "");
  }
  return true;
}
