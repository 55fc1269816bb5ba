/** Things to tap, and putting a newly drawn table in the page with the least change. */

import { el, retarget, target } from "../../kit/index.js";

/** @type {WeakMap<Element, import("../../kit/target.js").Target>} */
const optionsOf = new WeakMap();
/** The style that an element was drawn with, before it was fitted. @type {WeakMap<Element, string>} */
const drawnStyle = new WeakMap();

/**
 * A target that is named by a hidden sentence. An `aria-label` would have to repeat, in order,
 * every name and number that is printed on its cards.
 * @param {import("../../kit/target.js").Target} options
 * @param {...import("../../kit/dom.js").Child} children
 */
export function piece(options, ...children) {
  const button = target(options, ...children);
  optionsOf.set(button, options);
  for (const child of button.children) child.setAttribute("aria-hidden", "true");
  button.removeAttribute("aria-label");
  button.append(el("span", { class: "unseen" }, options.label));
  return button;
}

/**
 * Nodes of one kind can stand in for each other. A picture never turns into another, since the old
 * one would show until the new had loaded.
 * @param {Node} node
 */
function kindOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  return node.dataset.key ?? node.getAttribute("src") ?? `${node.nodeName} ${node.classList[0]}`;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function become(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const options = optionsOf.get(fresh);
  if (options) retarget(old, options);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "style" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const style = fresh.style.cssText;
  if (style !== (drawnStyle.get(old) ?? old.style.cssText)) old.style.cssText = style;
  drawnStyle.set(old, style);
  patch(old, [...fresh.childNodes]);
}

/**
 * Gives a parent these children, keeping all that it already has of them. Painting every picture
 * anew after each event would make the cards in flight stutter on a slow phone.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = children.map((fresh) => {
    const kind = kindOf(fresh);
    const at = spare.findIndex((old) => kindOf(old) === kind);
    if (at < 0) return fresh;
    const [old] = spare.splice(at, 1);
    become(old, fresh);
    return old;
  });
  for (const node of spare) node.remove();
  for (const [at, node] of wanted.entries()) {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  }
}
