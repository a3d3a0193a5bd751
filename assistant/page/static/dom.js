// Elements are made from values and never from markup, so what people wrote stays text.

const SVG_TAGS = new Set(["svg", "circle", "rect", "path", "text"]);
const HANDLERS = [
  "onclick",
  "onsubmit",
  "oninput",
  "onchange",
  "onkeydown",
  "onkeyup",
  "onpointerdown",
  "onpointerup",
  "onpointerleave",
  "onblur",
];

/** h("p.quiet", {id: "x"}, children...). Attributes are optional; null, false and "" children are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.classList.add(...classes);
  element.append(...shown(children));
  return element;
}

/** Make `parent` hold these children, keeping the elements that stay, and with them focus, scroll and typing. */
export function patch(parent, ...children) {
  const fresh = shown(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = identity(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const wanted = fresh.map((node) => update(spare.get(identity(node))?.shift(), node));
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  let place = parent.firstChild;
  for (const node of wanted) {
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
}

function shown(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
}

function identity(node) {
  return `${node.nodeName} ${node.id || node.dataset?.key || node.classList?.[0] || ""}`;
}

function update(kept, fresh) {
  if (!kept) return fresh;
  if (kept instanceof Text) {
    if (kept.data !== fresh.data) kept.data = fresh.data;
    return kept;
  }
  for (const name of kept.getAttributeNames()) {
    const readersOwn = name === "open";
    if (!fresh.hasAttribute(name) && !readersOwn) kept.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
  for (const name of HANDLERS) if (kept[name] !== fresh[name]) kept[name] = fresh[name];
  patch(kept, ...fresh.childNodes);
  return kept;
}
