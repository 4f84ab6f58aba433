'use strict';
// Text enters the page only through append and setAttribute, so none of it is ever markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const byId = id => document.getElementById(id);
const dataIn = id => JSON.parse(byId(id).textContent);

function selectOf(label, options) {
  const select = html('select', {'aria-label': label});
  for (const [value, text] of options) select.append(html('option', {value}, text));
  return select;
}

function shortNumber(x) {
  if (Math.abs(x) === Infinity) return x > 0 ? 'infinity' : '-infinity';
  const plain = x === 0 || (Math.abs(x) >= 1e-3 && Math.abs(x) < 1e6);
  return plain ? String(Number(x.toPrecision(4))) : x.toExponential(2);
}

document.body.classList.add('live');
